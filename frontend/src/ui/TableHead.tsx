type Heading = string | { label: string; class?: string };

interface Props {
  /** The first columns, which are aligned at their start. */
  start: readonly Heading[];
  /** The rest, which are aligned at their end, as figures are. */
  end: readonly Heading[];
}

function cell(heading: Heading, alignment?: "end") {
  const { label, class: own } = typeof heading === "string" ? { label: heading } : heading;
  return (
    <th key={label} scope="col" class={[alignment, own].filter(Boolean).join(" ")}>
      {label}
    </th>
  );
}

export function TableHead({ start, end }: Props) {
  return (
    <thead>
      <tr>
        {start.map((heading) => cell(heading))}
        {end.map((heading) => cell(heading, "end"))}
      </tr>
    </thead>
  );
}
