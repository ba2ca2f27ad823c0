// A file that is dropped on the page, or chosen. It is read here, and goes nowhere else.
import { Lane } from "./jobs.js";
import { MAX_PROGRAM_BYTES, Refusal } from "./work.js";

const lane = new Lane();

/**
 * @param {Source} source
 * @returns {Promise<Results["open"] | undefined>} Nothing, if another file has been opened since.
 */
export async function open(source) {
  const opened = await lane.ask({ job: "open" }, source);
  if (opened?.kind === "failed") throw new Refusal(opened.message.replace(/^error: /, ""));
  return opened;
}

export function stopOpening() {
  lane.stop();
}

/**
 * @param {File} file
 * @returns {Promise<{ program: string | Uint8Array, text: string } | undefined>} What it holds, and that as IL.
 */
export async function programIn(file) {
  if (/\.(cs|csproj|fs|fsproj|vb|vbproj|slnx?)$/i.test(file.name)) {
    throw new Refusal("The playground has no compiler. Build it with `dotnet build`, and open the .dll.");
  }
  if (file.size > MAX_PROGRAM_BYTES) {
    throw new Refusal(`It is past the playground's limit of ${MAX_PROGRAM_BYTES >> 20} MiB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const opened = await open({ name: file.name, bytes });
  return opened && { program: opened.is_assembly ? bytes : opened.text, text: opened.text };
}

/** @param {(file: File, others: File[]) => void} onFile */
export function offerFiles(onFile) {
  /** @param {Iterable<File>} given */
  const take = (given) => {
    const files = [...given];
    const file = files.find(({ name }) => /\.(dll|exe|il)$/i.test(name)) ?? files[0];
    if (file)
      onFile(
        file,
        files.filter((other) => other !== file),
      );
  };
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    take(picker.files ?? []);
    picker.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    /** @param {DragEvent} drag */
    const handle = (drag) => {
      if (!drag.dataTransfer?.types.includes("Files")) return;
      // The browser would leave the page for the file, and the editor would paste it in.
      drag.preventDefault();
      drag.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take(drag.dataTransfer.files);
    };
    addEventListener(type, handle, { capture: true });
  }
}
