/** Shares of all who began a park on its day, ranked or not, from the anonymous counts. */
export interface PeopleAnswer {
  readonly clearedPercent: number;
  readonly firstTryPercent: number;
}
