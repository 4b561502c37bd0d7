// What `workerd.ts` runs.
import { type Job, reportOn } from './job';

export default {
  async fetch(request: Request): Promise<Response> {
    return Response.json(reportOn((await request.json()) as Job));
  },
};
