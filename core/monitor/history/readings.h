#pragma once

#include <map>

#include "monitor/history/archive.h"
#include "monitor/history/subjects.h"

namespace rowscope::monitor {

/// Figures of some subjects over one frame. NaN is a gap. Regions have floats, since there are many of them.
template <class Number>
struct Readings {
  size_t width = 1;            ///< Figures for each subject.
  std::vector<SubjectId> ids;  ///< Rising.
  std::vector<Number> means;   ///< Subject by subject.
  std::vector<Number> peaks;   ///< Empty in a single sample.

  Number peakAt(size_t index) const { return peaks.empty() ? means[index] : peaks[index]; }
};

template <class Number>
void fields(Archive& archive, Readings<Number>& readings) {
  SubjectId last = 0;
  archive.list(readings.ids, [&](SubjectId& id) {
    SubjectId step = id - last;
    archive(step);
    last += step;
    if (archive.isReading()) id = last;
  });
  archive(readings.width, readings.means, readings.peaks);
  const size_t count = readings.ids.size() * readings.width;
  const bool fits = readings.width > 0 && readings.width <= UINT16_MAX && readings.means.size() == count;
  if (!fits || (!readings.peaks.empty() && readings.peaks.size() != count)) archive.setDamaged();
}

/// The mean over time and the peak of some values. A gap counts for neither.
struct MeanAndPeak {
  void add(double mean, double highest, double duration) {
    if (std::isnan(mean)) return;
    sum += mean * duration;
    time += duration;
    peak = std::fmax(peak, highest);
  }

  double mean() const { return time > 0 ? sum / time : NAN; }

  double sum = 0;
  double time = 0;
  double peak = NAN;
};

/// Makes one frame's readings out of several frames'.
template <class Number>
class ReadingsMerger {
 public:
  explicit ReadingsMerger(size_t width) : width_(width) {}

  void add(const Readings<Number>& readings, double duration) {
    for (size_t subject = 0; subject < readings.ids.size(); ++subject) {
      const size_t first = places_.try_emplace(readings.ids[subject], values_.size()).first->second;
      if (first == values_.size()) values_.resize(first + width_);
      for (size_t figure = 0; figure < std::min(width_, readings.width); ++figure) {
        const size_t index = subject * readings.width + figure;
        values_[first + figure].add(readings.means[index], readings.peakAt(index), duration);
      }
    }
  }

  Readings<Number> merged() const {
    Readings<Number> readings{width_};
    for (const auto& [id, first] : places_) {
      readings.ids.push_back(id);
      for (size_t index = first; index < first + width_; ++index) {
        readings.means.push_back(static_cast<Number>(values_[index].mean()));
        readings.peaks.push_back(static_cast<Number>(values_[index].peak));
      }
    }
    return readings;
  }

 private:
  size_t width_;
  std::map<SubjectId, size_t> places_;
  std::vector<MeanAndPeak> values_;
};

}  // namespace rowscope::monitor
