#include "recipe/decoder.h"

#include <random>

#include "recipe/recipe.h"
#include "support/test.h"

namespace rowscope::recipe {

class DecoderTest : public QObject {
  Q_OBJECT

  static Decoder decoder(std::string_view name) { return testing::must(Decoder::named(name)); }
  static Bytes fromHex(std::string_view hex) { return testing::must(decoder("hex").read(hex)); }

  static std::string suggested(const std::vector<Bytes>& values, bool keys = false) {
    std::vector<ValueSample> samples;
    for (const Bytes& value : values) samples.push_back({value});
    return (keys ? suggestKeyDecoder(samples) : suggestDecoder(samples)).name();
  }

 private slots:
  void showsAndReadsWhatJavaStores() {
    const std::vector<std::array<std::string_view, 3>> cases = {
        {"long", "000000000000002a", "42"},
        {"long", "8000000000000000", "-9223372036854775808"},
        {"int", "fffffffe", "-2"},
        {"short", "0100", "256"},
        {"double", "400921f9f01b866e", "3.14159"},
        {"float", "3dcccccd", "0.1"},
        {"decimal", "0000000204e2", "12.50"},
        {"decimal", "0000000380", "-0.128"},
        {"decimal", "000000000080", "128"},
        {"decimal", "fffffffd05", "5E+3"},
        {"boolean", "ff", "true"},
        {"boolean", "00", "false"},
        {"millis", "0000018bcfe568fa", "2023-11-14 22:13:20.250Z"},
        {"seconds", "000000006553f100", "2023-11-14 22:13:20Z"},
        {"int-seconds", "6553f100", "2023-11-14 22:13:20Z"},
        {"text-seconds", "31373030303030303030", "2023-11-14 22:13:20Z"},
        {"text", "e4baac000a", "京\\x00\\x0A"},
        {"escaped", "e4baac", "\\xE4\\xBA\\xAC"},
        {"hex", "00ff", "00 ff"},
        {"json", "225c6e5c5c78343122", "\"\\n\\\\x41\""},
        // These do not fit, so they are shown raw.
        {"long", "3432", "b'42'"},
        {"long", "", "b''"},
        {"boolean", "01", "b'\\x01'"},
        {"float", "7fc00001", "b'\\x7F\\xC0\\x00\\x01'"},
        {"text-seconds", "3037", "b'07'"},
        {"json", "7b", "b'{'"},
    };
    for (const auto& [name, hex, text] : cases) {
      QCOMPARE(decoder(name).show(fromHex(hex)), text);
      QCOMPARE(testing::must(decoder(name).read(text)), fromHex(hex));
    }
  }

  void refusesWhatItCannotStoreExactly() {
    const std::vector<std::pair<std::string_view, std::string_view>> cases = {
        {"long", "9223372036854775808"},
        {"long", "1.5"},
        {"long", ""},
        {"long", "1,000"},
        {"int", "2147483648"},
        {"short", "-32769"},
        {"float", "1e60"},
        {"double", "1,5"},
        {"decimal", "1.2.3"},
        {"decimal", "-"},
        {"decimal", "1e"},
        {"boolean", "yes"},
        {"hex", "abc"},
        {"hex", "a b"},
        {"json", "{'a': 1}"},
        {"millis", "2023-02-30"},
        {"seconds", "2023-01-01 10:00:00.500"},
        {"int-seconds", "2040-01-01"},
        {"recipe:{a}_{b}", "1 | 2 | 3"},
        {"recipe:{random(4)}{a}", "* | x"},
        {"recipe:{md5(a, 2)}{a}", "*"}};
    for (const auto& [name, text] : cases) VERIFY_FAILS(decoder(name).read(text), ErrorCode::InvalidArgument);
    VERIFY_FAILS(Decoder::named("roman"), ErrorCode::InvalidArgument);
    VERIFY_FAILS(Decoder::ofRecipe("constant"), ErrorCode::InvalidArgument);
  }

  void anyBytesSurviveAnyDecoder() {
    std::vector<Decoder> decoders;
    for (int kind = 0; kind < static_cast<int>(Decoder::Kind::Recipe); ++kind)
      decoders.emplace_back(static_cast<Decoder::Kind>(kind));
    for (const char* recipe : {"{a}", "x{a}_{b}_", "{pad(a, 3)}{b}{int(c)}", "{short(a)}|{reverseTime(t)}"})
      decoders.push_back(testing::must(Decoder::ofRecipe(recipe)));
    const std::vector<Bytes> pieces = {
        Bytes(1, '\0'), "\xFF", "\x80",     "\\",   "x41", "\"", "b'", "'", "|", " ", "*", "_", "x", "0", "7",
        "\n",           "京",   "\xC2\xA0", "\\x0A"};
    std::mt19937 random(10);
    for (int round = 0; round < (testing::longRun() ? 100000 : 3000); ++round) {
      Bytes bytes;
      for (auto count = random() % 9; count > 0; --count) bytes += pieces[random() % pieces.size()];
      if (round % 5 == 0) bytes = '"' + bytes + '"';
      for (const Decoder& each : decoders) {
        const auto lines = round % 2 == 0 ? Decoder::Lines::One : Decoder::Lines::Many;
        QCOMPARE(testing::must(each.read(each.show(bytes, lines))), bytes);
      }
    }
    for (const Decoder& each : decoders) QVERIFY(decoder(each.name()) == each);
  }

  void aRecipeCutsTheKeysThatItBuilds() {
    const std::vector<std::string> header = {"user", "id", "time"};
    const std::vector<std::string_view> fields = {"ann", "95", "2024-01-31 10:30:00"};
    const std::vector<std::array<std::string_view, 3>> cases = {
        {"{md5(user, 4)}_{user}_{long(id)}", "7e0d | ann | 95", "* | ann | 95"},
        {"{user}{long(reverseTime(time))}", "ann | 2024-01-31 10:30:00.000Z", "ann|2024-01-31 10:30"},
        {"{byte(mod(id, 8))}{int(id)}{int(seconds(time))}", "7 | 95 | 2024-01-31 10:30:00Z",
         "* | 95 | 2024-01-31 18:30+08:00"},
        {"u{pad(id, 6)}{user}", "000095 | ann", "95 | ann"},
        {"{unhex(md5(user, 4))}{user}{id}", "7e0d | ann95", "7E0D | ann95"},
    };
    for (const auto& [recipe, shown, typed] : cases) {
      Bytes key;
      VERIFY_OK(testing::must(KeyBuilder::bind(testing::must(Recipe::parse(recipe)), header))
                    .build(fields, 0, key));
      const Decoder parts = testing::must(Decoder::ofRecipe(recipe));
      QCOMPARE(parts.show(key), shown);
      QCOMPARE(testing::must(parts.read(typed)), key);
    }
  }

  void theStartOfAKeyIsAPrefix() {
    const Decoder parts = decoder("recipe:{md5(user, 4)}_{user}_{long(id)}");
    QCOMPARE(testing::must(parts.read("* | ann")), "7e0d_ann");
    QCOMPARE(testing::must(parts.read("* | ann |")), "7e0d_ann_");
    QCOMPARE(parts.show("7e0d_ann_"), "7e0d | ann |");
    QCOMPARE(parts.show("7e0d_ann_\x01"), "7e0d | ann | b'\\x01'");
    QCOMPARE(parts.show("80"), "80");
  }

  void suggestsFromTheData() {
    const auto longOf = [](int64_t number) { return toBigEndian(number); };
    QCOMPARE(suggested({"12345678", "北京"}), "text");
    QCOMPARE(suggested({longOf(7), longOf(-3), ""}), "long");
    QCOMPARE(suggested({longOf(1700000000000)}), "millis");
    QCOMPARE(suggested({toBigEndian(std::bit_cast<int64_t>(2.5)), longOf(0)}), "double");
    QCOMPARE(suggested({toBigEndian(int32_t{70000})}), "int");
    QCOMPARE(suggested({toBigEndian(std::bit_cast<int32_t>(-2.5F))}), "float");
    QCOMPARE(suggested({"\xFF", Bytes(1, '\0')}), "boolean");
    QCOMPARE(suggested({"{\"a\": [1]}", "[]"}), "json");
    QCOMPARE(suggested({"[not json]"}), "text");
    QCOMPARE(suggested({"\x89PNG\r\n\x1A\n...."}), "image");
    QCOMPARE(suggested({md5("a"), md5("b"), md5("c"), md5("d")}), "hex");
    QCOMPARE(suggested({longOf(1), longOf(2)}, true), "long");
    QCOMPARE(suggested({"ann" + longOf(INT64_MAX - 1700000000000)}, true),
             "recipe:{name}{long(reverseTime(time))}");
    QCOMPARE(suggested({longOf(5) + longOf(1700000000000)}, true), "recipe:{long(id)}{long(millis(time))}");
  }

  void formattingJsonOnlyAddsWhiteSpace() {
    QCOMPARE(formatJson("{\"a\":1.50, \"a\":[ ],\"b\":[\"x,\\\"{\"]}").value(),
             "{\n  \"a\": 1.50,\n  \"a\": [],\n  \"b\": [\n    \"x,\\\"{\"\n  ]\n}");
    QVERIFY(!formatJson("{"));
    constexpr size_t kDeep = 20000;
    QVERIFY(formatJson(Bytes(kDeep, '[') + Bytes(kDeep, ']')).value().size() < 140 * kDeep);
  }
};

ROWSCOPE_TEST(DecoderTest)

}  // namespace rowscope::recipe

#include "decoder_test.moc"
