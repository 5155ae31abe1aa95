import type { AnalyseQuery } from "../../generated/api";

export type Analysis = NonNullable<AnalyseQuery["analyse"]["analysis"]>;
