/** A spreadsheet puts a picture of the copied cells beside their text, and then the text is meant. */
function fileIn(data: DataTransfer | null): File | undefined {
  const [file, text] = [data?.files[0], data?.getData('text/plain')];
  const isAboutFile = !text || text === file?.name || /^(https?|file|data|blob):/.test(text);
  return isAboutFile ? file : undefined;
}

/** Gives `take` a file that is pasted or dropped, which the browser would open in place of the app. */
export function takingFiles(take: (file: File) => void): {
  onPaste(event: ClipboardEvent): void;
  onDragOver(event: DragEvent): void;
  onDrop(event: DragEvent): void;
} {
  const bring = (event: Event, file: File | undefined): void => {
    if (!file) return;
    event.preventDefault();
    take(file);
  };
  return {
    onPaste: (event) => bring(event, fileIn(event.clipboardData)),
    onDragOver: (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    onDrop: (event) => bring(event, event.dataTransfer?.files[0]),
  };
}
