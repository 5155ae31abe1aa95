import type { ComponentChildren } from "preact";
import { Contours } from "./Contours";

/** What the router gives each page. */
export interface PageProps {
  params: Record<string, string | undefined>;
}

interface Props {
  title: ComponentChildren;
  lead?: ComponentChildren;
  width?: "narrow" | "medium" | "wide";
  children?: ComponentChildren;
}

/** A centred column under the page's one top-level heading. */
export function Page({ title, lead, width = "wide", children }: Props) {
  return (
    <div class={`page ${width}`}>
      <Contours />
      <div>
        <h1>{title}</h1>
        {lead && <p class="page-lead">{lead}</p>}
      </div>
      {children}
    </div>
  );
}
