"""Groups on the page: forming one, following its days and weeks, and managing it."""

import re
from datetime import UTC, datetime

from playwright.async_api import expect

from surefoot.play.together.groups import LARGEST_GROUP
from tests.browser.axe import axe_violations
from tests.browser.groups import add_to_group, card, heading, open_group, press_and_confirm, rows
from tests.browser.members import (
    deal_daily,
    go,
    join,
    press,
    sign_in,
    spoil_next,
    submit,
    win_daily,
    win_in,
)
from tests.support import matches
from tests.support.client import PASSWORD
from tests.support.crowd import add_wins
from tests.support.groups import changed, form_group, read_group

SUNDAY_NIGHT = datetime(2026, 3, 8, 23, 59, tzinfo=UTC)


async def test_three_members_form_a_group_and_see_its_day_change_and_its_week_turn(
    page, phone, site
):
    await site.jump_to(SUNDAY_NIGHT)
    ada, bo, cy = site.stranger(), await site.member("Bo"), site.stranger()
    ada.token = await join(page, site, "Ada")
    await page.goto(f"{site.url}/friends")
    await submit(page, "Make the group", {"Group name": "<b>Moles</b>"})
    await expect(page.get_by_role("img", name="QR code")).to_be_in_viewport()
    link = await page.get_by_label("Invitation link").input_value()

    await changed(bo, "joinGroup", invite=link)
    await phone.goto(link)
    await expect(heading(phone)).to_have_text("Join <b>Moles</b>")
    await submit(phone, "Sign up", {"Name": "Cy", "Password": PASSWORD})
    await expect(heading(phone)).to_have_text("<b>Moles</b>")
    await expect(phone.get_by_text("Keep your recovery code")).to_be_visible()
    await cy.enter("signIn", name="Cy", password=PASSWORD)
    board, week = card(page, "Beginner"), card(page, "The week")
    await expect(board).to_contain_text("Yet to play: Ada, Bo, Cy")

    game = await bo.deal("BEGINNER", "DAILY")
    await expect(rows(board)).to_have_text([re.compile(r"Bo\s*Playing, 0%")])
    await win_in(site, bo, game, seconds=7)
    await site.lose(cy, await cy.deal("BEGINNER", "DAILY"))
    results = [re.compile(r"1Bo\s*7.000 s"), re.compile(r"Cy.*Hit a mine")]
    await expect(rows(board)).to_have_text(results)
    await expect(rows(card(phone, "Beginner"))).to_have_text(results)
    await expect(rows(week).first).to_have_text(re.compile(r"1Bo\s*17.000 s"))
    await expect(rows(card(page, "Members")).first).to_have_text(re.compile(r"Bo\s*1 day"))

    # Only those who have finished may watch.
    watch = {"role": "link", "name": "Watch Bo"}
    await expect(phone.get_by_role(**watch)).to_have_attribute("href", f"/game/{game['id']}")
    await expect(page.get_by_role(**watch)).to_have_count(0)
    await win_in(site, ada, await ada.deal("BEGINNER", "DAILY"), seconds=9)
    await expect(page.get_by_role(**watch)).to_be_visible()

    await site.advance(60)
    await expect(week).to_contain_text("9 to 15 March 2026")
    await expect(week).not_to_contain_text("7.000 s")
    await expect(board).to_contain_text("Yet to play: Ada, Bo, Cy")
    await expect(board.get_by_role("button", name="Deal Beginner")).to_be_visible()

    await press(page, "Day before")
    await page.reload()
    await expect(rows(board)).to_contain_text(["7.000 s", "9.000 s", "Hit a mine"])
    await expect(rows(week)).to_contain_text(["7.000 s", "9.000 s", "Cy"])
    await press(page, "Week after")
    await expect(week).to_contain_text("9 to 15 March 2026")
    await expect(page).to_have_title("<b>Moles</b> · Surefoot")
    await page.go_back()
    await page.go_back()
    await deal_daily(page)
    await expect(rows(card(phone, "Beginner"))).to_contain_text(["Playing"])

    await ada.give_up(await ada.query("currentGame", "id"))
    await page.get_by_role("link", name="Your group").click()
    await expect(rows(board)).to_contain_text(["Gave up"])

    day_before = phone.get_by_role("button", name="Day before")
    places = set()
    for weekday in "Sunday", "Saturday", "Friday":
        await day_before.tap()
        await expect(phone.get_by_role("heading", name=weekday)).to_be_visible()
        places.add((await day_before.bounding_box())["x"])
    assert len(places) == 1


async def test_an_invitation_is_joined_only_when_asked_and_then_through_a_reload(page, start_site):
    site = await start_site(sign_up="code", sign_up_code="open the gate")
    ada = site.stranger()
    await ada.enter("signUp", name="Ada", password=PASSWORD, code="open the gate")
    group, other = await form_group(ada), await form_group(ada, name="The Voles")
    await page.goto(f"{site.url}/join/{group['invite']}")
    await spoil_next(page, "JoinGroup")
    await submit(page, "Sign up", {"Sign-up code": "wrong", "Name": "Bo", "Password": PASSWORD})
    await expect(page.get_by_role("alert")).to_contain_text("code")
    await submit(page, "Sign up", {"Sign-up code": "open the gate"})
    await expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    await page.reload()
    await expect(heading(page)).to_have_text("The Moles")
    await expect(page.get_by_text("Keep your recovery code")).to_be_visible()

    await go(page, f"/join/{other['invite']}")
    await expect(page.get_by_role("button", name="Join the group")).to_be_visible()
    assert (await read_group(ada, other))["memberCount"] == 1
    renewed = await changed(ada, "replaceInvite", group=other)
    await press(page, "Join the group")
    await expect(heading(page)).to_have_text("This invitation does not work")
    await go(page, f"/join/{renewed['invite']}")
    await press(page, "Join the group")
    await expect(heading(page)).to_have_text("The Voles")


async def test_signing_in_leads_on_to_the_group(new_page, site):
    ada = await site.member("Ada")
    group = await form_group(ada)
    await site.member("Bo")
    invited, returning = await new_page(phone=True), await new_page()

    await invited.goto(f"{site.url}/join/{group['invite']}")
    await invited.get_by_role("main").get_by_role("link", name="Sign in").tap()
    await expect(invited.get_by_text("Sign in to join")).to_be_visible()
    await submit(invited, "Sign in", {"Name": "Bo", "Password": PASSWORD})
    await expect(heading(invited)).to_have_text("The Moles")

    await returning.goto(f"{site.url}/group/{group['id']}")
    await returning.get_by_role("main").get_by_role("link", name="Sign in").click()
    await returning.get_by_role("link", name="Forgot your password?").click()
    fields = {"Name": "Ada", "Recovery code": ada.recovery_code, "New password": PASSWORD}
    await expect(heading(returning)).to_have_text("Recover your account")
    await submit(returning, "Set the new password", fields)
    await press(returning, "I have saved it")
    await expect(heading(returning)).to_have_text("The Moles")


async def test_the_owner_manages_a_group_and_its_members_are_told(page, phone, site):
    ada, bo, cy = [await site.member(name) for name in ("Ada", "Bo", "Cy")]
    group = await form_group(ada, bo, cy)
    await open_group(page, site, ada, group)
    await open_group(phone, site, bo, group)
    await matches.create(cy, admits="GROUP", group=group["id"])
    await expect(card(phone, "Open matches").get_by_role("listitem")).to_contain_text("Cy")

    await press(page, "Invite")
    await page.get_by_text("Group settings").click()
    assert await axe_violations(page) == []
    await submit(page, "Rename", {"Group name": "The Voles"})
    await expect(heading(phone)).to_have_text("The Voles")
    await expect(page.get_by_label("Group name")).to_have_value("The Voles")
    await press_and_confirm(page, "Replace the invitation…", "Replace")
    link = page.get_by_label("Invitation link")
    await expect(link).not_to_have_value(f"{site.url}/join/{group['invite']}")

    await page.get_by_label("Member", exact=True).select_option(label="Bo")
    await press_and_confirm(page, "Remove from the group…", "Remove")
    await expect(heading(phone)).to_have_text("No longer in this group")
    await phone.reload()
    await expect(heading(phone)).to_have_text("Not one of your groups")

    await phone.context.clear_cookies()
    await open_group(phone, site, cy, group)
    await page.get_by_label("Member", exact=True).select_option(label="Cy")
    await press_and_confirm(page, "Hand the group over…", "Hand over")
    await expect(phone.get_by_role("main")).to_contain_text("You now own this group.")
    await phone.reload()
    await expect(phone.get_by_text("You own it")).to_be_visible()
    await expect(page.get_by_role("button", name="Delete the group…")).to_have_count(0)
    await press_and_confirm(page, "Leave the group…", "Leave")
    await expect(heading(page)).to_have_text("Friends")
    assert await read_group(cy, group, "isYours memberCount") == {"isYours": True, "memberCount": 1}

    sent = await spoil_next(page, "CreateGroup", arrives=True)
    await submit(page, "Make the group", {"Group name": "Alone"})
    await expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    await press(page, "Make the group")
    await page.get_by_text("Group settings").click()
    await press_and_confirm(page, "Delete the group…", "Delete")
    await expect(heading(page)).to_have_text("Friends")
    assert (len(sent), await ada.me("groups { id }")) == (2, {"groups": []})


async def test_a_full_group_shows_its_leaders_and_oneself_and_admits_nobody(page, site):
    ada = await site.member("Ada")
    group = await form_group(ada)
    await add_wins(site.sql, "2026-03-02", "EXPERT", LARGEST_GROUP - 1)
    await add_to_group(site, group)
    await page.goto(f"{site.url}/join/{group['invite']}")
    await expect(heading(page)).to_have_text("The Moles is full")

    await open_group(page, site, ada, group)
    week = card(page, "The week")
    await expect(rows(week)).to_have_count(11)
    await expect(rows(week).last).to_contain_text("You")
    await expect(card(page, "Beginner")).to_contain_text(re.compile(r"and 4\d\d more"))
    await week.get_by_role("button", name="Show all 500").click()
    await expect(rows(week)).to_have_count(LARGEST_GROUP)


async def test_the_sites_week_is_live_and_paged_and_holds_ones_own_line(page, site):
    await site.jump_to(SUNDAY_NIGHT)
    await add_wins(site.sql, "2026-03-03", "EXPERT", 25, first_ms=1000)
    await sign_in(page, site, await win_daily(site, "Ada", seconds=40))
    await page.goto(f"{site.url}/week")
    await expect(rows(page).last).to_have_text(re.compile(r"26Ada You\s*140.000 s"))
    await win_daily(site, "Bo", seconds=0.5)
    await expect(rows(page).first).to_contain_text("Bo")

    await site.advance(60)
    await expect(page.get_by_text("No wins yet this week.")).to_be_visible()
    await press(page, "Week before")
    await expect(page).to_have_url(f"{site.url}/week/2026-03-02")
    await press(page, "Next")
    await expect(rows(page)).to_have_count(7)
