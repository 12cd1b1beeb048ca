"""Whether the desktop is in dark mode. SDL 2 cannot tell, so each system is asked in its own way."""

import subprocess
import sys


def prefers_dark() -> bool:
    try:
        if sys.platform == "win32":
            import winreg

            path = r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
                return bool(winreg.QueryValueEx(key, "AppsUseLightTheme")[0] == 0)
        command = ["gsettings", "get", "org.gnome.desktop.interface", "color-scheme"]
        if sys.platform == "darwin":
            command = ["defaults", "read", "-g", "AppleInterfaceStyle"]
        return "dark" in subprocess.run(command, capture_output=True, text=True, timeout=1).stdout.lower()
    except (OSError, subprocess.TimeoutExpired):
        return False
