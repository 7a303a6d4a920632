// Random edits, accidents, refreshes and kills, against a fresh build.
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <map>
#include <random>

#include "base/text.h"
#include "indexer/refresh.h"
#include "query/search.h"
#include "tests/support/shelf.h"

namespace checkrook {
namespace {

using GameCounts = std::map<std::string, int64_t>;

class Nights : public testing::TestWithParam<int>, protected Shelf {
 protected:
  struct ShelvedFile {
    std::string text;
    int64_t games = 0;
  };

  WriteOptions Options() const {
    WriteOptions options{.database = Path("checkrook.db"), .threads = 1 + GetParam() % 2};
    options.budget.segment_postings = 500;  // So that a run commits often.
    return options;
  }

  void EditOneFile() {
    const std::string name = Cat("shelf/", random_() % 6, ".pgn");
    const std::string other = Cat("shelf/", random_() % 6, ".pgn");
    const uint64_t action = files_.contains(name) ? random_() % 5 : 0;
    if (action <= 2) {
      const int games = 1 + static_cast<int>(random_() % 20);
      ShelvedFile& file = files_[name];
      if (action == 0) file = {};
      // Some files are several chunks long.
      file.text += RandomPgn(random_(), games, random_() % 3 == 0 ? 150'000 : 0);
      file.games += games;
      Write(name, file.text);
    } else if (action == 3 && name != other) {
      std::filesystem::rename(Path(name), Path(other));
      files_[other] = std::move(files_.extract(name).mapped());
    } else if (files_.size() > 1) {
      std::filesystem::remove(Path(name));
      files_.erase(name);
    }
  }

  // Ends a run after some of its steps: with SIGKILL, or as SIGTERM does.
  void RefreshAndDie(uint64_t steps, bool gently, const Targets& targets = {}) const {
    if (const pid_t child = fork(); child != 0) {
      waitpid(child, nullptr, 0);
      return;
    }
    std::atomic<bool> stop = false;
    WriteOptions options = Options();
    options.control = {&stop, [&](const Progress& /*progress*/) {
                         if (steps-- == 0) stop = gently || raise(SIGKILL) != 0;
                       }};
    _exit(Refresh(targets, options).ok() ? 0 : 1);
  }

  GameCounts Indexed() const {
    Library library = Library::Open(Path("checkrook.db")).value();
    GameCounts counts;
    EXPECT_TRUE(Search::Plan({}, library, 1)
                    ->Run([&](const Match& match) {
                      ++counts[match.game.source->path.substr(path().size() + 1)];
                      return true;
                    })
                    .ok());
    return counts;
  }

  std::mt19937_64 random_{static_cast<uint64_t>(GetParam())};
  std::map<std::string, ShelvedFile> files_;
};

TEST_P(Nights, AgreeWithAFreshBuild) {
  EditOneFile();
  ASSERT_TRUE(Refresh({.paths = {Path("shelf")}}, Options()).ok());
  for (int night = 0; night < 12; ++night) {
    SCOPED_TRACE(night);
    for (uint64_t edits = 1 + random_() % 4; edits > 0; --edits) EditOneFile();
    if (night % 3 == 2) {
      ASSERT_TRUE(Refresh({}, Options()).ok());
      ASSERT_EQ(Answers(), FreshAnswers("shelf"));
      Output("checkrook check");
      continue;
    }
    const GameCounts before = Indexed();
    RefreshAndDie(random_() % 7, random_() % 3 == 0);
    const GameCounts after = Indexed();
    // Each source is wholly old or wholly new, and one that is still there is not lost.
    for (const auto& now : after) {
      const auto& [name, games] = now;
      const bool is_old = std::ranges::any_of(before, [&](const auto& old) {
        const bool is_renamed = !before.contains(now.first) && !after.contains(old.first);
        return old.second == now.second && (old.first == now.first || is_renamed);
      });
      EXPECT_TRUE(is_old || (files_.contains(name) && games == files_[name].games)) << name;
    }
    for (const auto& [name, games] : before)
      EXPECT_TRUE(!files_.contains(name) || after.contains(name)) << name;
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Nights, testing::Range(1, 5));

// A root with a disk mounted in it, a link to another disk, and an archive made from `box`.
class StormyNights : public Nights {
 protected:
  void SetUp() override {
    for (const std::string& folder : Folders()) Write(folder + "/0.pgn", RandomPgn(random_(), 2));
    Output("ln -s ../far shelf/linked");
    Pack();
    ASSERT_TRUE(Refresh({.paths = {Path(root_)}}, Options()).ok());
  }

  std::vector<std::string> Folders() const {
    return {root_, root_ + "/disk", root_ + "/disk/deep", "far", "box"};
  }
  std::string AnyFolder() { return Folders()[random_() % Folders().size()]; }
  std::string AnyName() { return Cat(1 + random_() % 3, ".pgn"); }
  void Pack() const {
    Output(Cat("tar cf ", root_, "/box.tar --sort=name --hard-dereference -C box ."));
  }

  // Every folder keeps its 0.pgn, for an accident to befall.
  void Edit() {
    const std::string folder = AnyFolder();
    const std::string file = Cat(folder, '/', AnyName());
    Write("new", RandomPgn(random_(), 1 + static_cast<int>(random_() % 4)));
    const std::vector<std::string> edits = {
        Cat("cat new >> ", file),
        Cat("mv new ", file),
        Cat("rm -f ", file),
        Cat("[ ! -f ", file, " ] || [ -L ", file, " ] || mv ", file, ' ', AnyFolder(), "/moved",
            ++moves_, ".pgn"),
        Cat("ln -sf 0.pgn ", file),
        Cat("ln -f ", folder, "/0.pgn ", folder, "/+.pgn"),
        Cat("rm -f ", folder, "/+.pgn"),
        Cat("ln -sfn disk/deep ", root_, "/alias"),
    };
    Output(edits[random_() % edits.size()]);
  }

  void MoveTheRoot() {
    Output(Cat("mv ", root_, ' ', root_, 'x'));
    root_ += 'x';
  }

  // Returns the line that undoes it.
  std::string HaveAnAccident() {
    const std::string folder = AnyFolder();
    if (folder != "box" && random_() % 2 == 0) {
      Output(
          Cat("mv ", folder, " unmounted && mkdir ", folder, " && touch ", folder, "/NOT_MOUNTED"));
      return Cat("rm -r ", folder, " && mv unmounted ", folder);
    }
    const std::string file = random_() % 5 == 0 ? root_ + "/box.tar" : folder + "/0.pgn";
    Output(Cat("cp ", file, " sound && ",
               random_() % 2 == 0 ? "head -c 4096 /dev/zero" : "echo '<html>Not Found</html>'",
               " > ", file));
    if (file.starts_with("box")) Pack();
    return Cat("cat sound > ", file);
  }

  Report DieAndRefresh() {
    const Targets targets = {.paths = {Path(root_)}};
    RefreshAndDie(random_() % 5, random_() % 3 == 0, targets);
    return Refresh(targets, Options()).value();
  }

  std::string Games() const { return Output("checkrook query --last --format jsonl"); }

  std::string root_ = "shelf";
  int moves_ = 0;
};

TEST_P(StormyNights, LoseNoGamesAndAgreeWithAFreshBuild) {
  for (int night = 0; night < 6; ++night) {
    SCOPED_TRACE(night);
    for (uint64_t edits = 2 + random_() % 5; edits > 0; --edits) Edit();
    if (random_() % 4 == 0) MoveTheRoot();
    Pack();
    const Report calm = DieAndRefresh();
    ASSERT_EQ(calm.failures.size() + calm.bad_roots.size(), 0);
    ASSERT_EQ(Answers(), FreshAnswers(root_));

    const std::string games = Games();
    const std::string undo = HaveAnAccident();
    SCOPED_TRACE(undo);
    const Report stormy = DieAndRefresh();
    EXPECT_GT(stormy.failures.size() + stormy.bad_roots.size(), 0);
    ASSERT_EQ(Games(), games);
    Output(undo);
  }
  Output("checkrook check");
}

INSTANTIATE_TEST_SUITE_P(Seeds, StormyNights, testing::Range(1, 5));

TEST(Resuming, AStoppedFileGoesOnFromItsLastCommit) {
  const Shelf shelf;
  shelf.Write("shelf/large.pgn", RandomPgn(1, 60, 100'000));
  std::atomic<bool> stop = false;
  WriteOptions options{.database = shelf.Path("checkrook.db")};
  options.control = {&stop, [&](const Progress& progress) { stop = progress.games >= 40; }};
  EXPECT_TRUE(Refresh({.paths = {shelf.Path("shelf")}}, options).value().interrupted);
  EXPECT_EQ(shelf.Run("checkrook query --count").output, "0\n");
  options.control = {};
  EXPECT_LT(Refresh({}, options).value().games, 35);
  EXPECT_EQ(shelf.Answers(), shelf.FreshAnswers("shelf"));
}

TEST(Changing, AFileEditedWhileItIsReadIsReadAgain) {
  const Shelf shelf;
  shelf.Write("shelf/large.pgn", RandomPgn(1, 60, 100'000));
  bool edited = false;
  WriteOptions options{.database = shelf.Path("checkrook.db")};
  options.control.on_progress = [&](const Progress& /*progress*/) {
    if (!std::exchange(edited, true)) shelf.Write("shelf/large.pgn", RandomPgn(2, 50, 100'000));
  };
  EXPECT_THAT(Refresh({.paths = {shelf.Path("shelf")}}, options).value().failures,
              testing::IsEmpty());
  EXPECT_EQ(shelf.Answers(), shelf.FreshAnswers("shelf"));
}

TEST(ReadingAhead, ASmallBudgetLosesNoChunk) {
  const Shelf shelf;
  for (int file = 0; file < 4; ++file)
    shelf.Write(Cat("shelf/", file, ".pgn"), RandomPgn(file, 1 + 8 * file, 100'000));
  WriteOptions options{.database = shelf.Path("checkrook.db"), .threads = 4};
  options.budget.waiting_bytes = 1;
  EXPECT_EQ(Refresh({.paths = {shelf.Path("shelf")}}, options).value().games, 52);
  EXPECT_EQ(shelf.Answers(), shelf.FreshAnswers("shelf"));
}

TEST(Retiring, ATreeLosesTheGamesAndTheirYears) {
  const Shelf shelf;
  shelf.Write("shelf/kept.pgn", RandomPgn(1, 100));
  shelf.Write("shelf/gone.pgn",
              RandomPgn(2, 5) + "[Date \"1475.??.??\"]\n\n1. a3 *\n\n1. h4 1-0\n");
  shelf.Output("checkrook index shelf && rm shelf/gone.pgn && checkrook index");
  ASSERT_EQ(shelf.Output("sqlite3 checkrook.db 'SELECT sum(last - first + 1) FROM move_packs'"),
            "107\n");
  EXPECT_EQ(shelf.Answers(), shelf.FreshAnswers("shelf"));
}

TEST(Compaction, KeepsSegmentsFewAndDropsRetiredGames) {
  const Shelf shelf;
  for (int night = 0; night < 40; ++night) {
    shelf.Write(Cat("shelf/", night % 20, ".pgn"), RandomPgn(night, 3));
    ASSERT_TRUE(
        Refresh({.paths = {shelf.Path("shelf")}}, {.database = shelf.Path("checkrook.db")}).ok());
  }
  Library library = Library::Open(shelf.Path("checkrook.db")).value();
  EXPECT_LE(library.volumes()[0]->segments.size(), 9);
  EXPECT_LE(CountStoredGames(library.volumes()[0]->connection()).value(), 60 * 1.2);
  EXPECT_EQ(shelf.Answers(), shelf.FreshAnswers("shelf"));
}

}  // namespace
}  // namespace checkrook
