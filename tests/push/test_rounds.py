"""A tournament's rounds."""

from tests.tournaments.test_running import Club


async def test_a_round_is_announced_once_to_those_whom_no_page_took_to_their_seats(post):
    club = await Club.of(post.house)
    devices = {person: await post.subscribe(guest) for person, guest in club.guests.items()}
    (seated, away), _ = await club.start()
    await club.sit(seated)
    await post.wait(12)
    assert (devices[seated].kinds, devices[away].kinds) == ([], ["round"])
