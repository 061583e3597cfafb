// Runs before the rest of the page has been read, so that the unpacker is ready when its bytes come.

const source = document.getElementById("unpacker")?.textContent ?? "";
const unpacker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

globalThis.loader = {
  unpack: (text) => unpacker.postMessage(text),
  compiled: new Promise((resolve, reject) => {
    unpacker.onmessage = ({ data }) => resolve(data);
    unpacker.onerror = reject;
  }),
};

export {};
