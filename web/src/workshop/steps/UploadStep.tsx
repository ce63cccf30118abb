import { useState } from "react";
import {
  type DirectoryDropItem,
  type DropItem,
  DropZone,
  FileTrigger,
  Text,
} from "react-aria-components";
import { Button, Icon } from "../../kit";
import { useAsyncAction } from "../../shell/hooks/useAsyncAction";
import { uploadPack } from "../api";
import { type Upload, updateSavedWork, useSavedWork } from "../savedWork";
import { words } from "../words";
import { RemarksOn } from "./Remarks";
import { drop } from "./report";
import { Step } from "./Step";
import { EXTENSIONS, PICTURES, sentFiles } from "./sentFiles";

export function UploadStep({ game, maxBytes }: { game: string; maxBytes: number }) {
  const work = useSavedWork(game);
  const [refused, setRefused] = useState<Upload>();
  const { busy, run } = useAsyncAction();
  const use = (upload: typeof work.upload) => {
    if (upload?.id !== work.upload?.id) drop(game, "report", work.report);
    // The same cards may have come in other files, which are what a search edits.
    drop(game, "search", work.search);
    updateSavedWork(game, { upload });
    setRefused(undefined);
  };
  const send = async (files: File[]) => {
    if (!files.length) throw new Error(words.noCsv);
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    if (bytes > maxBytes) throw new Error(words.tooLarge(maxBytes));
    const { id, remarks } = await uploadPack(game, files);
    const file = words.files(files.map(({ name }) => name));
    if (id) sentFiles.set(id, files);
    if (id) use({ id, file, remarks });
    else setRefused({ file, remarks });
  };
  const latest = refused ?? work.upload;
  return (
    <Step icon="📥" title={words.uploadStep}>
      <DropZone className="ws-drop" onDrop={({ items }) => run(() => filesIn(items).then(send))}>
        <Text slot="label">{words.drop}</Text>
        <FileTrigger
          allowsMultiple
          acceptedFileTypes={[...EXTENSIONS, ".zip"]}
          onSelect={(files) => files?.length && run(() => send([...files]))}
        >
          <Button>{words.choose}</Button>
        </FileTrigger>
      </DropZone>
      <div role="status">{busy ? <Reading /> : latest && <Verdict upload={latest} />}</div>
      {latest && !busy && <RemarksOn remarks={latest.remarks} />}
      {refused && work.upload && <p className="aside">{words.stillInUse}</p>}
      {work.upload && (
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

async function filesIn(items: DropItem[]): Promise<File[]> {
  const files: File[] = [];
  for (const item of items) {
    if (item.kind === "file") files.push(await item.getFile());
    if (item.kind === "directory") files.push(...(await filesInFolder(item, 1)));
  }
  // As on the command line, a folder is its CSV files, unless it has none.
  const hasCsv = files.some(({ name }) => /\.csv$/i.test(name));
  const isFolder = items.some(({ kind }) => kind === "directory");
  return files.filter(({ name }) => !(isFolder && hasCsv && /\.(xlsx|ods)$/i.test(name)));
}

/** Its sheets and pictures, and the pictures of the folders in it. */
async function filesInFolder(folder: DirectoryDropItem, depth: number): Promise<File[]> {
  const files: File[] = [];
  const wanted = depth ? EXTENSIONS : PICTURES;
  for await (const entry of folder.getEntries()) {
    const name = entry.name.toLowerCase();
    if (/^[.~]/.test(name)) continue;
    if (entry.kind === "directory") files.push(...(depth ? await filesInFolder(entry, 0) : []));
    else if (wanted.some((each) => name.endsWith(each))) files.push(await entry.getFile());
  }
  return files;
}
