import type { Course } from '../../course/ladder/course.ts';
import type { Upkeep } from '../../course/ladder/views/teacher.ts';

/** What a course's routes have of the site around them. */
export interface Host extends Upkeep {
  readonly course: Course;
  /** Starts any background work that is due. */
  wake(): void;
  /** Logs a fault of the machine, and shows it to the teacher. */
  complain(error: unknown): void;
}
