#include <array>

#include "script/quote.h"
#include "tester/output/code.h"
#include "tester/output/dialect.h"

namespace rowscope::tester {
namespace {

constexpr auto kPythonHelpers = std::to_array<Helper>({
    {"field", R"(

def field(record: dict[str, str], name: str) -> str:
    if not record.get(name):
        raise ValueError(f"the key needs {name}")
    return record[name]
)"},
    {"join", R"(

def join(*parts: bytes) -> bytes:
    return b"".join(parts)
)"},
    {"utf8", R"(

def utf8(text: str) -> bytes:
    return text.encode("utf-8")
)"},
    {"md5", R"(

def md5(data: bytes) -> str:
    return hashlib.md5(data, usedforsecurity=False).hexdigest()
)",
     "import hashlib"},
    {"sha256", R"(

def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
)",
     "import hashlib"},
    {"digest_number", R"(

def digest_number(digits: str) -> int:
    return int(digits[:8], 16)
)"},
    {"murmur3", R"(

def murmur3(data: bytes) -> int:
    mask = 0xFFFFFFFF
    state = 0
    for at in range(0, len(data), 4):
        word = int.from_bytes(data[at:at + 4], "little") * 0xCC9E2D51 & mask
        state ^= (word << 15 | word >> 17) * 0x1B873593 & mask
        if at + 4 <= len(data):
            state = (state << 13 | state >> 19) * 5 + 0xE6546B64 & mask
    state ^= len(data)
    state = (state ^ state >> 16) * 0x85EBCA6B & mask
    state = (state ^ state >> 13) * 0xC2B2AE35 & mask
    return signed32(state ^ state >> 16)
)"},
    {"crc32", R"(

def crc32(data: bytes) -> int:
    return zlib.crc32(data)
)",
     "import zlib"},
    {"java_hash", R"(

def java_hash(text: str) -> int:
    units = text.encode("utf-16-be")
    state = 0
    for at in range(0, len(units), 2):
        state = signed32(state * 31 + int.from_bytes(units[at:at + 2], "big"))
    return state
)"},
    {"signed32", R"(

def signed32(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31
)"},
    {"scramble", R"(

def scramble(number: int) -> int:
    bits = (number + 1) * 0x9E3779B97F4A7C15 % 2**64
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
    return (bits ^ bits >> 31) >> 1
)"},
    {"mod", R"(

def mod(number: int, buckets: int) -> int:
    return number % buckets
)"},
    {"div", R"(

def div(number: int, divisor: int) -> int:
    return number // divisor
)"},
    {"absolute", R"(

def absolute(number: int) -> int:
    return abs(number)
)"},
    {"bucket", R"(

def bucket(millis: int, width: int) -> int:
    return millis - millis % width
)"},
    {"reverse_time", R"(

def reverse_time(time: int) -> int:
    if time < 0:
        raise ValueError(f"{time} is below zero")
    return 2**63 - 1 - time
)"},
    {"decimal", R"(

def decimal(number: int) -> str:
    return str(number)
)"},
    {"hex32", R"(

def hex32(number: int) -> str:
    return f"{number % 2**32:08x}"
)"},
    {"hex64", R"(

def hex64(number: int) -> str:
    return f"{number % 2**64:x}"
)"},
    {"hex_of", R"(

def hex_of(data: bytes) -> str:
    return data.hex()
)"},
    {"unhex", R"(

def unhex(digits: str) -> bytes:
    return bytes.fromhex(digits)
)"},
    {"big_endian", R"(

def big_endian(number: int, size: int) -> bytes:
    return number.to_bytes(size, "big", signed=number < 0)
)"},
    {"reverse", R"(

def reverse(text: str) -> str:
    return text[::-1]
)"},
    {"left", R"(

def left(text: str, count: int) -> str:
    return text[:count]
)"},
    {"right", R"(

def right(text: str, count: int) -> str:
    return text[-count:]
)"},
    {"pad", R"(

def pad(text: str, width: int, fill: str) -> str:
    return text.rjust(width, fill)
)"},
    {"pad_right", R"(

def pad_right(text: str, width: int, fill: str) -> str:
    return text.ljust(width, fill)
)"},
    {"upper", R"(

def upper(text: str) -> str:
    return utf8(text).upper().decode("utf-8")
)"},
    {"lower", R"(

def lower(text: str) -> str:
    return utf8(text).lower().decode("utf-8")
)"},
    {"to_number", R"(

def to_number(text: str) -> int:
    return int(text) if re.fullmatch("-?[0-9]+", text) else to_millis(text)
)",
     "import re"},
    {"to_millis", R"py(

def to_millis(text: str) -> int:
    if re.fullmatch("[0-9]{1,13}", text) and len(text) != 8:
        return int(text) * (1000 if len(text) <= 10 else 1)
    found = re.fullmatch(
        r"(\d{4})[-/]?(\d\d)[-/]?(\d\d)"
        r"(?:[T ]?(\d\d):?(\d\d)(?::?(\d\d)(?:\.(\d+))?)?)?"
        r"(?:Z|([-+])(\d\d):(\d\d))?",
        text,
    )
    if not found:
        raise ValueError(f"{text} is not a time")
    *clock, fraction, sign, hours, minutes = found.groups("0")
    year, month, day, hour, minute, second = map(int, clock)
    moment = datetime.datetime(year, month, day, hour, minute, second)
    offset = (int(hours) * 60 + int(minutes)) * (-60 if sign == "-" else 60)
    seconds = calendar.timegm(moment.timetuple()) - offset
    return seconds * 1000 + int((fraction + "00")[:3])
)py",
     "import calendar\nimport datetime\nimport re"},
    {"format_date", R"(

def format_date(millis: int, pattern: str) -> str:
    since = datetime.timedelta(milliseconds=millis)
    at = datetime.datetime(1970, 1, 1) + since
    fields = {
        "yyyy": at.year, "yy": at.year % 100, "MM": at.month, "dd": at.day,
        "HH": at.hour, "mm": at.minute, "ss": at.second, "SSS": millis % 1000,
    }
    for letters, value in fields.items():
        pattern = pattern.replace(letters, str(value).zfill(len(letters)))
    return pattern
)",
     "import datetime"},
});

}  // namespace

std::string pythonCode(const recipe::Recipe& recipe) {
  const Translation code = translateRecipe(
      recipe, {&script::pythonText, &script::pythonBytes, "record_number", "", kPythonHelpers}, "");
  std::string parts;
  for (const std::string& part : code.parts) parts += fmt::format("        {},\n", part);
  return fmt::format(R"("""Builds the row keys of one recipe. Generated by Rowscope."""

{}{}RECIPE = {}


def row_key(record: dict[str, str], record_number: int = 0) -> bytes:
    """The number counts from 0, and only salts and sequences use it."""
    return join(
{}    )
{})",
                     code.imports, code.imports.empty() ? "" : "\n", script::pythonText(recipe.text()), parts,
                     code.helpers);
}

}  // namespace rowscope::tester
