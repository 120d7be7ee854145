#pragma once

// Parsed once for all sources, which shortens a first build and more than halves the time of the lint.

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <random>
#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <thread>
#include <tl/expected.hpp>
#include <unordered_map>
#include <variant>
#include <vector>

#ifdef QT_CORE_LIB
#include <QtCore>
#endif
#ifdef QT_WIDGETS_LIB
#include <QtWidgets>
#endif
