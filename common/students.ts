/** What a download says about a person, by which they are found in a gradebook. */
export interface Person {
  name: string;
  /** The username. */
  login?: string;
  /** The institution's student number, which is not the LMS's own id. */
  studentNumber?: string;
  email?: string;
}

/** As an LMS's download names them. A group that hands in one game is one student. */
export interface Student extends Person {
  /** The LMS's own. */
  id?: string;
  late?: boolean;
  /** The LMS hides who this is, so that no gradebook has a row for them. */
  anonymous?: boolean;
  /** Everyone in the group, where the download lists them. */
  members?: Person[];
}
