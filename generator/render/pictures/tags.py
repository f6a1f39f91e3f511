"""Leading a page's pictures to their copies, with the sizes that a browser needs."""

import re
from html import escape, unescape
from urllib.parse import quote

from generator.facts.facts import Facts
from generator.model.page_source import decoded
from generator.model.picture import PICTURE_ENDINGS, Copy, Kind, Measure, PictureFile
from generator.problems import InputError, Place, Problem, quoted, reporting
from generator.render.pictures.copies import copy_of, measure
from generator.render.pictures.finding import Finder

TAG = re.compile(r"""<(img|source|video|a)\s((?:"[^"]*+"|'[^']*+'|[^'"<>])*+)>""", re.IGNORECASE)
ATTRIBUTE = re.compile(r"""([^\s=<>/"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?""")
ELSEWHERE = re.compile(r"//|[a-z][a-z0-9+.-]+:", re.IGNORECASE)
IN_SRCSET = re.compile(r"[^\s,]\S*[^\s,]")
COLUMN = 672  # the width of the prose, in CSS pixels
WIDTHS = (400, 720, 1080, 1440)
WHOLE_WIDTH = 2560  # of the copy that a link opens
SHARE_WIDTH = 1200


class Pictures:
    """Those of one page. `copies` is what must be published for it."""

    def __init__(self, facts: Facts, problems: list[Problem]) -> None:
        self.facts, self.problems = facts, problems
        self.finder = Finder(facts)
        self.copies: dict[Copy, None] = {}

    def in_body(self, html: str) -> str:
        return TAG.sub(self._tag, html)

    def for_sharing(self) -> str:
        """The address of the front matter's `image`. Without one, the site's own picture serves."""
        file, base_url = self.facts.plan.file, self.facts.settings.base_url
        if not file.image:
            return ""
        is_own = base_url and file.image.startswith(base_url)
        path = decoded("/" + file.image.removeprefix(base_url) if is_own else file.image)
        found, place = self.finder.in_front_matter(path), file.place("image")
        if found is None:
            self._warn(place, f"there is no picture {quoted(path)}", self.finder.remedy(path))
        elif path.lower().endswith(".svg"):
            self._warn(place, "sites that share a link show no SVG", "Give a PNG or a JPEG.")
        elif isinstance(found, str):
            return found
        else:
            with reporting(self.problems, place):
                width = min(measure(found).width, SHARE_WIDTH)
                return self._copy(found, "share", width) if base_url else ""
        return ""

    def _tag(self, tag: re.Match[str]) -> str:
        name = tag[1].lower()
        written = {
            each[1].lower(): unescape(each[2] or each[3] or each[4] or "")
            for each in ATTRIBUTE.finditer(tag[2])
        }
        has = dict(written)
        try:
            for key in has.keys() & {"href", "poster"}:
                has[key] = self._whole(has[key])
            if "srcset" in has:
                has["srcset"] = IN_SRCSET.sub(lambda url: self._whole(url[0]), has["srcset"])
            if name == "img" and has.get("src"):
                self._check_alt(has)
                has |= self._shown(has)
        except InputError as error:
            self.problems.append(error.at(self.facts.plan.file.body_place))
            return ""  # or the link check would report it again
        if has == written:
            return tag[0]
        return f"<{name} " + " ".join(f'{key}="{escape(has[key])}"' for key in has) + ">"

    def _check_alt(self, has: dict[str, str]) -> None:
        path = _path(has["src"])
        if not has.get("alt", "").strip() and not ("alt" in has and self.finder.is_html(path)):
            remedy = 'Say what it shows, as in ![A 5 by 5 board](…); for decoration, <img alt="">.'
            cause = f"the picture {quoted(path)} has no alt text"
            self._warn(self.facts.place_of(path), cause, remedy)

    def _shown(self, has: dict[str, str]) -> dict[str, str]:
        """The attributes of an `<img>` that change. The writer's own choices stand."""
        found = self._find(has["src"])
        if not isinstance(found, PictureFile):
            return {"src": quote(found)} if found else {}
        size = measure(found)
        added = {"loading": "lazy", "decoding": "async", "data-picture": ""}
        shown = _shown_width(has, size)
        if shown:
            added |= {"width": str(shown), "height": str(size.height_at(shown))}
        if size.kind != "still" or "srcset" in has:
            return added | has | {"src": self._whole(has["src"])}
        widths = sorted({min(width, size.width) for width in WIDTHS})
        addresses = [self._copy(found, "still", width) for width in widths]
        if len(widths) > 1:
            room = min(shown or COLUMN, COLUMN)
            added["srcset"] = ", ".join(f"{a} {w}w" for a, w in zip(addresses, widths, strict=True))
            added["sizes"] = f"(min-width: {room + 32}px) {room}px, calc(100vw - 32px)"
        return added | has | {"src": addresses[-1]}

    def _whole(self, url: str) -> str:
        """The address of a picture's one largest copy. Any other address stays as it is."""
        found = self._find(url)
        if not isinstance(found, PictureFile):
            return quote(found) if found else url
        kind, width, _ = measure(found)
        address = self._copy(found, kind, min(width, WHOLE_WIDTH) if kind == "still" else width)
        return address + "".join(url.partition("#")[1:])

    def _find(self, url: str) -> PictureFile | str | None:
        if ELSEWHERE.match(url.strip()) or not _path(url).lower().endswith(PICTURE_ENDINGS):
            return None
        return self.finder.in_body(_path(url))

    def _copy(self, file: PictureFile, kind: Kind, width: int) -> str:
        copy = copy_of(file, kind, width)
        self.copies[copy] = None
        return copy.address

    def _warn(self, place: Place, cause: str, remedy: str) -> None:
        self.problems.append(Problem(place, cause, remedy, "warning"))


def _path(url: str) -> str:
    return decoded(re.split("[?#]", url.strip())[0])


def _shown_width(has: dict[str, str], size: Measure) -> int:
    """In CSS pixels; 0 where it is not known, as for a share of the column."""
    width, height = (
        re.fullmatch(r"([1-9]\d{0,4})(?:px)?", has.get(k, "")) for k in ("width", "height")
    )
    if not size.width or ("width" in has and not width):
        return 0
    if width:
        return int(width[1])
    if height:
        return max(1, round(int(height[1]) * size.width / size.height))
    return min(size.width, WIDTHS[-1])
