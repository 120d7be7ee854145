#include <random>

#include "fuzz/targets/targets.h"
#include "support/test.h"

namespace rowscope::fuzz {

/// A quick, seeded stand-in for `./dev fuzz`, which also keeps its seeds true.
class ReplayTest : public QObject {
  Q_OBJECT

 private slots:
  void cleanupTestCase() { closeFuzzedCluster(); }

  void seedsAreAcceptedAndDamageIsRefused_data() {
    QTest::addColumn<size_t>("index");
    const auto targets = allTargets();
    for (size_t index = 0; index < targets.size(); ++index)
      QTest::newRow(std::string(targets[index].name).c_str()) << index;
  }

  void seedsAreAcceptedAndDamageIsRefused() {
    QFETCH(const size_t, index);
    const Target target = allTargets()[index];
    const std::vector<Bytes> seeds = target.seeds();
    for (const Bytes& seed : seeds) QVERIFY2(target.run(seed), escapeBytes(seed.substr(0, 200)).c_str());

    std::mt19937 random(1);
    Damager damager(1, [&](BytesView bytes) {
      Bytes changed(bytes.empty() ? " " : bytes);
      changed[random() % changed.size()] = static_cast<char>(random());
      return changed;
    });
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
      Bytes input = seeds[random() % seeds.size()];
      input = target.damage && round % 2 == 1 ? target.damage(input, damager) : damager.bytes(input);
      if (round % 4 == 0) input.resize(random() % input.size());
      refused += target.run(input) ? 0 : 1;
    }
    QVERIFY(refused > 0);
  }
};

ROWSCOPE_TEST(ReplayTest)

}  // namespace rowscope::fuzz

#include "replay_test.moc"
