/** `POST /api/reports`, which needs no session and answers 204. */
export interface ReportRequest {
  readonly name: string;
  readonly place: 'ranking' | 'league' | 'club' | 'race';
}
