"""What a browser starts. The arguments that it passes only name the extension."""

from twocents.browser.transport import serve

serve()
