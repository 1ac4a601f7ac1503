/** Runs a generator to its end. Each thing that it yields is answered, and a failure is thrown back into it. */
export async function drive<Asked, Answer, Result>(
  steps: Generator<Asked, Result, Answer>,
  answer: (asked: Asked) => Answer | Promise<Answer>,
): Promise<Result> {
  let step = steps.next();
  while (!step.done) {
    let given: Answer;
    try {
      given = await answer(step.value);
    } catch (error) {
      step = steps.throw(error);
      continue;
    }
    step = steps.next(given);
  }
  return step.value;
}
