import type { ComponentType } from "preact";
import { parse } from "regexparam";
import { lazy } from "../loading/lazy";
import PlayPage from "../pages/play/PlayPage";
import { NotFoundPage } from "../ui/NotFoundPage";
import type { PageProps } from "../ui/Page";

export interface Route {
  title: string;
  Page: ComponentType<PageProps>;
}

/** The pages that are whole with no network. */
const WORK_OFFLINE = /^\/(help|guide|settings|first-board)?\/?$/i;

const page = (title: string, load: () => Promise<{ default: Route["Page"] }>): Route => ({
  title,
  Page: lazy(load),
});

const ROUTES: Record<string, Route> = {
  "/": { title: "Play", Page: PlayPage },
  "/today": page("Today's deal", () => import("../pages/today/TodayPage")),
  "/best/:size?/:day?": page("Best times", () => import("../pages/best/BestPage")),
  "/friends": page("Friends", () => import("../pages/friends/FriendsPage")),
  "/group/:id": page("Group", () => import("../pages/group/GroupPage")),
  "/join/:invite": page("Invitation", () => import("../pages/group/InvitationPage")),
  "/match/:id": page("Match", () => import("../pages/match/MatchPage")),
  "/member/:name": page("Member", () => import("../pages/member/MemberPage")),
  "/week/:day?": page("The week", () => import("../pages/best/WeekPage")),
  "/records": page("Records", () => import("../pages/records/RecordsPage")),
  "/account": page("Account", () => import("../pages/account/AccountPage")),
  "/sign-in": page("Sign in", () => import("../pages/auth/SignInPage")),
  "/sign-up": page("Sign up", () => import("../pages/auth/SignUpPage")),
  "/recover": page("Recover your account", () => import("../pages/auth/RecoverPage")),
  "/settings": page("Settings", () => import("../pages/settings/SettingsPage")),
  "/help": page("How to play", () => import("../pages/help/HelpPage")),
  "/first-board": page("Your first board", () => import("../pages/first-board/FirstBoardPage")),
  "/game/:id": page("Replay", () => import("../pages/replay/ReplayPage")),
  "/practice": page("Practice", () => import("../pages/practice/PracticePage")),
  "/analyse": page("Analyse a position", () => import("../pages/analyse/AnalysePage")),
  "/training": page("Training", () => import("../pages/training/TrainingPage")),
  "/training/:subject": page("Puzzles", () => import("../pages/training/PuzzlePage")),
  "/guide": page("Strategy guide", () => import("../pages/guide/GuidePage")),
};

export function matchRoute(path: string): Route & PageProps & { needsServer?: boolean } {
  for (const [template, route] of Object.entries(ROUTES)) {
    const { keys, pattern } = parse(template);
    const match = pattern.exec(path);
    if (!match) continue;
    const params = Object.fromEntries(keys.map((key, at) => [key, match[at + 1]]));
    return { ...route, params, needsServer: !WORK_OFFLINE.test(path) };
  }
  return { title: "Page not found", Page: NotFoundPage, params: {} };
}
