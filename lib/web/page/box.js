// The paste box, and the other ways in: a file, a drop and the sample.
import { byId, fill } from "../../render/page/dom.js";

const LIMIT_MB = 2;
const textBox = /** @type {HTMLTextAreaElement} */ (byId("log"));
const filePicker = /** @type {HTMLInputElement} */ (byId("file"));

/** @param {boolean} isOpen */
export function unfold(isOpen) {
  byId("box").hidden = !isOpen;
  byId("another").setAttribute("aria-expanded", `${isOpen}`);
}

/** @param {string} message nothing takes the last one away */
export function complain(message) {
  fill("complaint", message ? [message] : []);
  if (!message) return;
  unfold(true);
  byId("complaint").scrollIntoView({ block: "nearest" });
}

/** @param {Uint8Array} bytes */
export const restoreText = (bytes) => (textBox.value = new TextDecoder().decode(bytes));

/** @param {(file: File) => void} takeFile */
function acceptFiles(takeFile) {
  byId("choose").onclick = () => filePicker.click();
  filePicker.onchange = () => {
    if (filePicker.files?.length) takeFile(filePicker.files[0]);
    filePicker.value = ""; // so that the same file can be chosen again
  };
  document.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  document.ondrop = (event) => {
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    if (files.length > 1) complain("Drop one file at a time.");
    else takeFile(files[0]);
  };
}

/** @param {() => void} takeText */
function acceptText(takeText) {
  /** @param {string} text */
  function replaceText(text) {
    textBox.value = text;
    takeText();
  }
  byId("show").onclick = takeText;
  byId("sample").onclick = () => replaceText(byId("sample-log").textContent);
  textBox.oninput = (event) => {
    if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") takeText();
  };
  document.onpaste = ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (text && target !== textBox) replaceText(text);
  };
}

/** @param {(bytes: Uint8Array, file: string) => void} take */
export function wireBox(take) {
  /** @param {File} file has no name if it was pasted */
  function takeFile(file) {
    if (file.size > LIMIT_MB * 2 ** 20) {
      const what = file.name || "The text";
      complain(`${what} is over this page's limit of ${LIMIT_MB} MB. Give it fewer games at once.`);
      return;
    }
    file.arrayBuffer().then(
      (buffer) => take(new Uint8Array(buffer), file.name),
      (error) => complain(`${file.name}: cannot read: ${error.message}`),
    );
  }
  acceptFiles(takeFile);
  acceptText(() => {
    if (textBox.value) takeFile(new File([textBox.value], ""));
    else complain("Paste a log first, or try the sample.");
  });
  byId("limit").textContent = `${LIMIT_MB} MB`;
  byId("another").onclick = () => {
    unfold(Boolean(byId("box").hidden));
    // So that the next paste takes the place of the last.
    textBox.focus();
    textBox.select();
  };
}
