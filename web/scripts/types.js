// Turns each schema in src/generated into TypeScript types beside it.
import { readdirSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const folder = new URL("../src/generated/", import.meta.url);

for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
  const types = await openapiTS(new URL(file, folder), { emptyObjectsUnknown: true });
  writeFileSync(new URL(file.replace(/json$/, "d.ts"), folder), astToString(types));
}
