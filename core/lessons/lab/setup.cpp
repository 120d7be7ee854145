#include "lessons/lab/setup.h"

#include "lessons/lab/lab.h"
#include "lessons/lab/run_script.h"

namespace rowscope::lessons {
namespace {

Result<Bytes> journalOfScript(const Setup& setup, std::string_view script, const api::Context& context) {
  if (script.empty()) return Bytes();
  RS_LET(const auto lab, Lab::open(setup, {}, Lab::Time::Still, context));
  RS_TRY(runScript(std::make_shared<client::Client>(lab), script, OnError::Stop, context));
  return lab->journal();
}

}  // namespace

Result<Setup> Setup::prepare(const Stage& stage, const api::Context& context) {
  Setup setup{stage};
  if (stage.peerSetup) {
    auto peer = journalOfScript({peerStageOf(stage)}, *stage.peerSetup, context);
    if (!peer) return peer.error().during("The lesson's peer_setup");
    setup.peerJournal = *std::move(peer);
  }
  auto own = journalOfScript(setup, stage.setup, context);
  if (!own) return own.error().during("The lesson's setup");
  setup.journal = *std::move(own);
  return setup;
}

}  // namespace rowscope::lessons
