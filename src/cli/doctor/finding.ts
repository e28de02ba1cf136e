/** What one check found. A problem's text also says how to mend it. */
export interface Finding {
  subject: string;
  verdict: 'ok' | 'note' | 'problem' | 'skipped';
  text: string;
}
