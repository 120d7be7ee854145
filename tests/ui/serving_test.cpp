#include <QCheckBox>

#include "connect/connect.h"
#include "desktop.h"

namespace rowscope::testing {

class ServingTest : public QObject {
  Q_OBJECT

  static Result<void> putThrough(const std::string& address, std::chrono::seconds patience) {
    return std::async(std::launch::async,
                      [&]() -> Result<void> {
                        const api::Context context = api::Context().within(patience);
                        RS_LET(const auto connection, connect::open(address, context));
                        RS_TRY(connection.client->mutate(
                            "served", Mutation::put("r").add("a", "q", "from outside"), context));
                        return {};
                      })
        .get();
  }

 private slots:
  void theSwitchOpensAndClosesTheSandbox() {
    Desktop desktop;
    desktop.createTable("served");
    const auto& state = shown<ui::Badge>(desktop.window(), "servingState");
    QCOMPARE(state.text(), "Off");
    click(desktop.window(), "serving");
    shown<QCheckBox>(desktop.window(), "freePorts").setChecked(true);
    click(desktop.window(), "toggleServing");
    const QString setting = shown<QLineEdit>(desktop.window(), "javaAddress").text();
    QVERIFY2(setting.startsWith("hbase.zookeeper.quorum=localhost:"), qPrintable(setting));
    QCOMPARE(state.text(), "On");

    const std::string address = "hbase://" + setting.section('=', 1).toStdString();
    VERIFY_OK(putThrough(address, std::chrono::seconds(60)));
    const Row row =
        must(desktop.elsewhere([](client::Client& client) { return client.get("served", Get("r")); }));
    QCOMPARE(row.value("a", "q").value(), "from outside");

    click(desktop.window(), "toggleServing");
    QCOMPARE(state.text(), "Off");
    VERIFY_SOON(!putThrough(address, std::chrono::seconds(2)));
  }
};

ROWSCOPE_TEST(ServingTest)

}  // namespace rowscope::testing

#include "serving_test.moc"
