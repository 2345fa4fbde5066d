// Puts questions to a site's engine, in a worker of its own.

/**
 * Runs in a page of the site. Starts a worker with an empty table, and has it answer `questions` in turn.
 * Returns each answer, and how long it took. Findings are asked for until there are no more.
 */
export async function ask(folder, engineFile, questions) {
  const read = async (name) => new Uint8Array(await (await fetch(`${folder}/${name}`)).arrayBuffer());
  window.parts ??= {};
  const { module, book } = (window.parts[`${folder}/${engineFile}`] ??= {
    module: await WebAssembly.compile(await read(engineFile)),
    book: await read("book.bin"),
  });
  const worker = new Worker(`${folder}/worker.js`, { type: "module" });
  const send = (message) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(message);
    });
  const put = async (question) =>
    JSON.parse((await send({ ticket: 0, question: JSON.stringify(question) })).answer.json);
  await send({ module });
  worker.postMessage({ book });
  // This needs no search. Once it is answered, the book has been read.
  await put({ ...questions[0], task: { Reply: "random" } });
  const results = [];
  for (const question of questions) {
    const start = performance.now();
    const answer = await put(question);
    for (let more = answer.Values; question.task.Findings === 0 && more.length > 0;) {
      more = (await put({ ...question, task: { Findings: answer.Values.length } })).Values;
      answer.Values.push(...more);
    }
    results.push({ answer, milliseconds: performance.now() - start });
  }
  worker.terminate();
  return results;
}
