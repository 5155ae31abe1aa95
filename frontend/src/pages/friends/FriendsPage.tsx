import { Page } from "../../ui/Page";

export default function FriendsPage() {
  return <Page title="Friends" />;
}
