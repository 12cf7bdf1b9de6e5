"""Exports of a whole account, in which public and private writing cannot be told apart, and our own."""

from wordquilt.reading.folders import Folder

# Each has lists of paths, and one of every list must be there. The last line says what to give instead.
_ACCOUNTS = {
    "Reddit": (
        "comments.csv posts.csv",
        "statistics.csv chat_history.csv account_gender.csv ip_logs.csv messages.csv drafts.csv",
        "give its comments.csv or posts.csv",
    ),
    "Discord": (
        "messages/index.json Messages/index.json account/user.json Account/user.json",
        "give the messages.json of each channel that you want (messages/index.json names them)",
    ),
    "Telegram": (
        "export_results.html lists/chats.html",
        "export the one chat or channel that you want, and give its result.json or messages.html",
    ),
    "ChatGPT": (
        "conversations.json conversations-000.json",
        "chat.html user.json users.json message_feedback.json",
        "give its conversations.json, with the speaker 'user' for your own words",
    ),
    "Facebook or Instagram": (
        "your_facebook_activity your_instagram_activity your_activity_across_facebook messages/inbox",
        "give one conversation's message_1.json, or the file of your posts",
    ),
    "Google": ("archive_browser.html", "give the one file that you want, such as Blogger's feed.atom"),
}


def why_refused(root: Folder) -> str | None:
    if root.has("wordquilt.json"):
        return "it is an export of Wordquilt's saved texts; give it to Import, under Texts in the site"
    if root.has("text.quilt") and root.has("embed.js", "snippet.txt"):
        return "it is a folder that Wordquilt made for a blog; give its text.quilt, or your own writing"
    for name, (*signs, advice) in _ACCOUNTS.items():
        if all(root.has(*paths.split()) for paths in signs):
            return f"it is a whole {name} account, with private messages among the rest; {advice}"
    return None
