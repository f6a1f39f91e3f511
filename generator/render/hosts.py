"""`_headers` and `_redirects`, in the form that Cloudflare Pages and Netlify share."""

from collections.abc import Iterable
from urllib.parse import quote

from generator.model.page import Plan

HASHED = "hashed"  # the folder of the files whose names change with their bytes
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'"
)
SECURITY = {
    # A policy in a <meta> tag cannot carry frame-ancestors.
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "strict-origin-when-cross-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=()",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Strict-Transport-Security": "max-age=31536000",
}
IMMUTABLE = {"Cache-Control": "public, max-age=31536000, immutable"}
REVALIDATE = {"Cache-Control": "public, max-age=0, must-revalidate"}


def caching(file: str) -> dict[str, str]:
    return IMMUTABLE if file.startswith(f"{HASHED}/") else REVALIDATE


def headers(base_path: str) -> str:
    """Cloudflare joins the values of overlapping rules, so no two set Cache-Control on a file."""
    rules = {"/*": SECURITY}
    rules |= {f"{root}{HASHED}/*": IMMUTABLE for root in ("/", base_path)}
    rules |= dict.fromkeys(("/", "/*/", "/*.html"), REVALIDATE)
    return "\n".join(
        path + "\n" + "".join(f"  {name}: {value}\n" for name, value in values.items())
        for path, values in rules.items()
    )


def redirects(plans: Iterable[Plan], base_path: str) -> str:
    # The status is given because the two hosts' defaults differ.
    return "".join(
        f"{base_path}{quote(alias[1:])} {base_path}{quote(plan.address[1:])} 301\n"
        for plan in plans
        for alias in plan.aliases
    )
