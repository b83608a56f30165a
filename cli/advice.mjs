/** A failure that the user can mend, which is printed without a stack. */
export class Advice extends Error {}

/** @param {() => Promise<void>} task */
export async function main(task) {
  try {
    await task();
  } catch (error) {
    console.error(error instanceof Advice ? error.message : error);
    process.exit(1);
  }
}
