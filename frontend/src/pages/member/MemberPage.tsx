import { Page } from "../../ui/Page";

export default function MemberPage() {
  return <Page title="Member" />;
}
