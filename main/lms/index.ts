export type { Advice, Lms } from './adapter';
export { adviceFor } from './adapters';
export type { Action, ActionKind } from './gradebook/actions';
export { columnFor } from './gradebook/column';
export { fillGradebook, type Filled, type Marked, type Written } from './gradebook/fill';
export type { Column } from './gradebook/layout';
export { matchStudents, type Enrolled, type Matching } from './gradebook/match';
export { loadGradebook, readGradebook, type Gradebook } from './gradebook/read';
export type { GradebookRow } from './gradebook/rows';
