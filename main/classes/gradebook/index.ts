export { columnFor, fillGradebook, type Filled, type Marked } from './fill';
export type { Column } from './layouts';
export { matchStudents, type Enrolled, type Matching } from './match';
export { loadGradebook, readGradebook, type Gradebook, type GradebookRow } from './read';
