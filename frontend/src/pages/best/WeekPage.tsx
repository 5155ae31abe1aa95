import { Page } from "../../ui/Page";

export default function WeekPage() {
  return <Page title="The week" />;
}
