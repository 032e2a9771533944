"""Prints a requirements file for the integrations that the rig loads, at Core's own pins."""

import json
from pathlib import Path

import homeassistant
from homeassistant.const import BASE_PLATFORMS

CORE = Path(homeassistant.__file__).parent
# Core loads these whatever its configuration says.
ALWAYS = {"analytics", "backup", "frontend", "hardware", "marketplace", "zeroconf", *BASE_PLATFORMS}
USED = {"assist_satellite", "hassio", "mcp", "ollama", "rest_command", "roku", "universal", "webostv"}


def requirements(domains: set[str]) -> set[str]:
    """What the integrations need, with all that they depend on."""
    found: set[str] = set()
    seen: set[str] = set()
    while pending := domains - seen:
        for domain in pending:
            manifest = json.loads((CORE / "components" / domain / "manifest.json").read_text())
            found.update(manifest.get("requirements", []))
            domains = domains.union(manifest.get("dependencies", []), manifest.get("after_dependencies", []))
        seen |= pending
    return found


print(f"--constraint {CORE / 'package_constraints.txt'}")
print(*sorted(requirements(ALWAYS | USED)), sep="\n")
