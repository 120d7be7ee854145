#include <array>

#include "script/quote.h"
#include "tester/output/code.h"
#include "tester/output/dialect.h"

namespace rowscope::tester {
namespace {

constexpr auto kJavaHelpers = std::to_array<Helper>({
    {"field", R"(
  private static String field(Map<String, String> record, String name) {
    String value = record.get(name);
    if (value == null || value.isEmpty()) throw new IllegalArgumentException("the key needs " + name);
    return value;
  }
)"},
    {"join", R"(
  private static byte[] join(byte[]... parts) {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (byte[] part : parts) joined.write(part, 0, part.length);
    return joined.toByteArray();
  }
)",
     "import java.io.ByteArrayOutputStream;"},
    {"utf8", R"(
  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
)",
     "import java.nio.charset.StandardCharsets;"},
    {"md5", R"(
  private static String md5(byte[] bytes) {
    return digest("MD5", bytes);
  }
)"},
    {"sha256", R"(
  private static String sha256(byte[] bytes) {
    return digest("SHA-256", bytes);
  }
)"},
    {"digest", R"(
  private static String digest(String algorithm, byte[] bytes) {
    try {
      return hexOf(MessageDigest.getInstance(algorithm).digest(bytes));
    } catch (NoSuchAlgorithmException missing) {
      throw new IllegalStateException(missing);
    }
  }
)",
     "import java.security.MessageDigest;\nimport java.security.NoSuchAlgorithmException;"},
    {"digestNumber", R"(
  private static long digestNumber(String digits) {
    return Long.parseLong(left(digits, 8), 16);
  }
)"},
    {"murmur3", R"(
  private static long murmur3(byte[] bytes) {
    int hash = 0;
    for (int at = 0; at < bytes.length; at += 4) {
      int size = Math.min(4, bytes.length - at);
      int word = 0;
      for (int i = 0; i < size; i++) word |= (bytes[at + i] & 0xFF) << (8 * i);
      hash ^= Integer.rotateLeft(word * 0xCC9E2D51, 15) * 0x1B873593;
      if (size == 4) hash = Integer.rotateLeft(hash, 13) * 5 + 0xE6546B64;
    }
    hash ^= bytes.length;
    hash = (hash ^ (hash >>> 16)) * 0x85EBCA6B;
    hash = (hash ^ (hash >>> 13)) * 0xC2B2AE35;
    return hash ^ (hash >>> 16);
  }
)"},
    {"crc32", R"(
  private static long crc32(byte[] bytes) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    return checksum.getValue();
  }
)",
     "import java.util.zip.CRC32;"},
    {"javaHash", R"(
  private static long javaHash(String text) {
    return text.hashCode();
  }
)"},
    {"scramble", R"(
  private static long scramble(long number) {
    long bits = (number + 1) * 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return (bits ^ (bits >>> 31)) >>> 1;
  }
)"},
    {"mod", R"(
  private static long mod(long number, long buckets) {
    return Math.floorMod(number, buckets);
  }
)"},
    {"div", R"(
  private static long div(long number, long divisor) {
    return Math.floorDiv(number, divisor);
  }
)"},
    {"absolute", R"(
  private static long absolute(long number) {
    return number < 0 ? Math.negateExact(number) : number;
  }
)"},
    {"bucket", R"(
  private static long bucket(long millis, long width) {
    return millis - Math.floorMod(millis, width);
  }
)"},
    {"reverseTime", R"(
  private static long reverseTime(long time) {
    return Math.subtractExact(Long.MAX_VALUE, time);
  }
)"},
    {"decimal", R"(
  private static String decimal(long number) {
    return Long.toString(number);
  }
)"},
    {"hex32", R"(
  private static String hex32(long hash) {
    return String.format("%08x", hash & 0xFFFFFFFFL);
  }
)"},
    {"hex64", R"(
  private static String hex64(long number) {
    return Long.toHexString(number);
  }
)"},
    {"hexOf", R"(
  private static String hexOf(byte[] bytes) {
    StringBuilder digits = new StringBuilder();
    for (byte each : bytes) {
      digits.append(Character.forDigit((each >> 4) & 15, 16)).append(Character.forDigit(each & 15, 16));
    }
    return digits.toString();
  }
)"},
    {"unhex", R"(
  private static byte[] unhex(String digits) {
    byte[] bytes = new byte[(digits.length() + 1) / 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Integer.parseInt(digits.substring(2 * i, 2 * i + 2), 16);
    }
    return bytes;
  }
)"},
    {"bigEndian", R"(
  private static byte[] bigEndian(long number, int size) {
    if (size < 8 && (number >= 1L << (8 * size) || number < -(1L << (8 * size - 1)))) {
      throw new IllegalArgumentException(number + " does not fit " + size + " bytes");
    }
    byte[] bytes = new byte[size];
    for (int i = 0; i < size; i++) bytes[i] = (byte) (number >> (8 * (size - 1 - i)));
    return bytes;
  }
)"},
    {"reverse", R"(
  private static String reverse(String text) {
    return new StringBuilder(text).reverse().toString();
  }
)"},
    {"characters", R"(
  private static int characters(String text) {
    return text.codePointCount(0, text.length());
  }
)"},
    {"left", R"(
  private static String left(String text, int count) {
    return text.substring(0, text.offsetByCodePoints(0, Math.min(count, characters(text))));
  }
)"},
    {"right", R"(
  private static String right(String text, int count) {
    return text.substring(text.offsetByCodePoints(0, Math.max(0, characters(text) - count)));
  }
)"},
    {"pad", R"(
  private static String pad(String text, int width, String fill) {
    return filling(text, width, fill) + text;
  }
)"},
    {"padRight", R"(
  private static String padRight(String text, int width, String fill) {
    return text + filling(text, width, fill);
  }
)"},
    {"filling", R"(
  private static String filling(String text, int width, String fill) {
    return String.join("", Collections.nCopies(Math.max(0, width - characters(text)), fill));
  }
)",
     "import java.util.Collections;"},
    {"upper", R"(
  private static String upper(String text) {
    return shiftLetters(text, 'a', 'A');
  }
)"},
    {"lower", R"(
  private static String lower(String text) {
    return shiftLetters(text, 'A', 'a');
  }
)"},
    {"shiftLetters", R"(
  private static String shiftLetters(String text, char from, char to) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      if (letters[i] >= from && letters[i] < from + 26) letters[i] = (char) (letters[i] - from + to);
    }
    return new String(letters);
  }
)"},
    {"toNumber", R"(
  private static long toNumber(String text) {
    return text.matches("-?[0-9]+") ? Long.parseLong(text) : toMillis(text);
  }
)"},
    {"toMillis", R"(
  private static long toMillis(String text) {
    if (text.matches("[0-9]{8}|[0-9]{14}")) {
      text = (text + "000000").replaceFirst("(....)(..)(..)(..)(..)(..).*", "$1-$2-$3T$4:$5:$6");
    } else if (text.matches("[0-9]{1,13}")) {
      return Long.parseLong(text) * (text.length() <= 10 ? 1000 : 1);
    }
    String iso = text.replace('/', '-').replace(' ', 'T') + (text.length() == 10 ? "T00:00" : "");
    if (!iso.matches(".*T.*[-+Z].*")) iso += "Z";
    return OffsetDateTime.parse(iso).toInstant().toEpochMilli();
  }
)",
     "import java.time.OffsetDateTime;"},
    {"formatDate", R"(
  private static String formatDate(long millis, String pattern) {
    return DateTimeFormatter.ofPattern(pattern).withZone(ZoneOffset.UTC).format(Instant.ofEpochMilli(millis));
  }
)",
     "import java.time.Instant;\nimport java.time.ZoneOffset;\nimport java.time.format.DateTimeFormatter;"},
});

}  // namespace

std::string javaCode(const recipe::Recipe& recipe) {
  const Translation code =
      translateRecipe(recipe, {&script::javaText, &script::javaByteArray, "recordNumber", "L", kJavaHelpers},
                      "import java.util.Map;");
  std::string parts;
  for (const std::string& part : code.parts)
    parts += fmt::format("{}\n        {}", parts.empty() ? "" : ",", part);
  return fmt::format(R"({}
/** Builds the row keys of one recipe. Generated by Rowscope. */
public final class RowKey {{
  public static final String RECIPE = {};

  private RowKey() {{}}

  /** The record maps column names to fields. Its number counts from 0, and only salts and sequences use it. */
  public static byte[] build(Map<String, String> record, long recordNumber) {{
    return join({});
  }}
{}}}
)",
                     code.imports, script::javaText(recipe.text()), parts, code.helpers);
}

}  // namespace rowscope::tester
