// Waiting for the server from a page.

import { ask, sentenceOf } from "../../core/api.js";
import { useEffect, useRef, useState } from "../../vendor/preact.js";

/** One thing at a time, so that a double tap does not do it twice. */
export function useTask() {
  const [status, setStatus] = useState({ busy: false, problem: "" });
  const running = useRef(false);
  /** @param {() => Promise<unknown>} work */
  const run = async (work) => {
    if (running.current) return;
    running.current = true;
    setStatus({ busy: true, problem: "" });
    const problem = await work().then(() => "", sentenceOf);
    running.current = false;
    setStatus({ busy: false, problem });
  };
  return { ...status, run };
}

/**
 * @param {string} path
 * @returns {[any, string]} The answer once it is here, and why it is not.
 */
export function useAnswer(path) {
  const [answer, setAnswer] = useState(null);
  const { problem, run } = useTask();
  useEffect(() => void run(() => ask(path, { seconds: 30 }).then(setAnswer)), [path]);
  return [answer, problem];
}
