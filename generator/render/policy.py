"""The security policy and the other headers: the one source for pages, hosts and the preview."""

from generator.model.hosting import Allowed
from generator.model.settings import Settings

IMMUTABLE = {"Cache-Control": "public, max-age=31536000, immutable"}
REVALIDATE = {"Cache-Control": "public, max-age=0, must-revalidate"}
POLICY_HEADER, FRAMING_HEADER = "Content-Security-Policy", "X-Frame-Options"
DIRECTIVES = {
    "scripts": "script-src",
    "connect": "connect-src",
    "frames": "frame-src",
    "images": "img-src",
    "styles": "style-src",
    "fonts": "font-src",
    "media": "media-src",
}


def policy(settings: Settings, *, guards_seeds: bool = False) -> str:
    """A page that `guards_seeds` runs no outside script, and can send to no outside host."""
    allowed = settings.allowed
    if guards_seeds:
        allowed = allowed._replace(scripts=(), connect=())
    built_in = Allowed(
        scripts=("'wasm-unsafe-eval'",) if settings.search else (), images=("data:",)
    )
    opened = (
        " ".join((DIRECTIVES[kind], "'self'", *ours, *theirs))
        for kind, ours, theirs in zip(Allowed._fields, built_in, allowed, strict=True)
        if ours or theirs
    )
    closed = ("object-src 'none'", "base-uri 'none'", "form-action 'none'")
    return "; ".join(("default-src 'self'", *opened, *closed))


def security_headers(settings: Settings, *, may_be_framed: bool = False) -> dict[str, str]:
    # A policy in a <meta> tag cannot carry frame-ancestors.
    ancestors = "*" if may_be_framed else "'none'"
    return {
        POLICY_HEADER: f"{policy(settings)}; frame-ancestors {ancestors}",
        "X-Content-Type-Options": "nosniff",
        **({} if may_be_framed else {FRAMING_HEADER: "DENY"}),
        "Referrer-Policy": "strict-origin-when-cross-origin",
        "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=()",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Strict-Transport-Security": "max-age=31536000",
    }
