import { type Job, work } from "./jobs.js";

addEventListener("message", ({ data: { id, job } }: MessageEvent<{ id: number; job: Job }>) => {
  work(job).then(
    (answer) => postMessage({ id, answer }),
    () => postMessage({ id }),
  );
});
