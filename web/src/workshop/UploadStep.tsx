import { useState } from "react";
import { type DropItem, DropZone, FileTrigger, Text } from "react-aria-components";
import { Button, Icon } from "../kit";
import { useErrand } from "../shell/useErrand";
import { uploadPack } from "./api";
import { changeBench, type Upload, useBench } from "./bench";
import { RemarksOn } from "./Remarks";
import { dropReport } from "./report";
import { Step } from "./Step";
import { words } from "./words";

export function UploadStep({ game, maxBytes }: { game: string; maxBytes: number }) {
  const bench = useBench(game);
  const [refused, setRefused] = useState<Upload>();
  const { busy, run } = useErrand();
  const use = (upload: typeof bench.upload) => {
    if (upload?.id !== bench.upload?.id) dropReport(game, bench.report);
    changeBench(game, { upload });
    setRefused(undefined);
  };
  const send = async (files: File[]) => {
    if (!files.length) throw new Error(words.noCsv);
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    if (bytes > maxBytes) throw new Error(words.tooLarge(maxBytes));
    const { id, remarks } = await uploadPack(game, files);
    const file = words.files(files.map(({ name }) => name));
    if (id) use({ id, file, remarks });
    else setRefused({ file, remarks });
  };
  const latest = refused ?? bench.upload;
  return (
    <Step icon="📥" title={words.uploadStep}>
      <DropZone className="ws-drop" onDrop={({ items }) => run(() => filesIn(items).then(send))}>
        <Text slot="label">{words.drop}</Text>
        <FileTrigger
          allowsMultiple
          acceptedFileTypes={[".xlsx", ".ods", ".csv"]}
          onSelect={(files) => files?.length && run(() => send([...files]))}
        >
          <Button>{words.choose}</Button>
        </FileTrigger>
      </DropZone>
      <div role="status">{busy ? <Reading /> : latest && <Verdict upload={latest} />}</div>
      {latest && !busy && <RemarksOn remarks={latest.remarks} />}
      {refused && bench.upload && <p className="aside">{words.stillInUse}</p>}
      {bench.upload && (
        <Button tone="quiet" onPress={() => use(undefined)}>
          {words.forget}
        </Button>
      )}
    </Step>
  );
}

function Reading() {
  return (
    <p className="ws-verdict ws-reading">
      <Icon emoji="🔎" /> {words.reading}
    </p>
  );
}

function Verdict({ upload: { file, remarks } }: { upload: Upload }) {
  const errors = remarks.errors.length;
  return (
    <p className={errors ? "ws-verdict ws-refused" : "ws-verdict ws-accepted"}>
      <Icon emoji={errors ? "🛑" : "✅"} />
      {errors ? words.refused(file, errors) : words.accepted(file)}
    </p>
  );
}

/** Of a folder, only the CSV files are taken. */
async function filesIn(items: DropItem[]): Promise<File[]> {
  const files: File[] = [];
  for (const item of items) {
    if (item.kind === "file") files.push(await item.getFile());
    if (item.kind !== "directory") continue;
    for await (const entry of item.getEntries()) {
      const wanted = entry.kind === "file" && /^[^.].*\.csv$/i.test(entry.name);
      if (wanted) files.push(await entry.getFile());
    }
  }
  return files;
}
