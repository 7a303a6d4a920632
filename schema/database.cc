#include "schema/database.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "base/file.h"
#include "schema/runs.h"
#include "schema/tables.h"

namespace checkrook {
namespace {

constexpr size_t kHeaderBytes = 100;

int64_t HeaderField(std::string_view header, size_t offset) {
  int64_t value = 0;
  for (const char byte : header.substr(offset, 4)) value = value << 8 | static_cast<uint8_t>(byte);
  return value;
}

bool UsesLog(std::string_view header) { return header[18] == 2; }

absl::Status CheckFormat(const std::string& path, int64_t application_id, int64_t version) {
  if (application_id != kApplicationId) {
    return absl::FailedPreconditionError(
        Cat(path, " is not a checkrook database; name another file with --db"));
  }
  if (version <= kFormatVersion) return absl::OkStatus();
  return absl::FailedPreconditionError(Cat(path, " has format version ", version,
                                           ", and this checkrook knows only up to ", kFormatVersion,
                                           "; upgrade checkrook"));
}

// The header can be behind the log, so SQLite is asked as well.
absl::StatusOr<int64_t> CheckedVersion(const std::string& path, Connection& connection) {
  ASSIGN_OR_RETURN(const int64_t application_id, connection.Int("PRAGMA application_id"));
  ASSIGN_OR_RETURN(const int64_t version, connection.Int("PRAGMA user_version"));
  RETURN_IF_ERROR(CheckFormat(path, application_id, version));
  return version;
}

bool Exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

std::string ChangeStamp(const std::string& path) {
  struct stat facts {};
  if (stat(path.c_str(), &facts) != 0) return "gone";
  return Cat(facts.st_size, ' ', facts.st_ctim.tv_sec, ' ', facts.st_ctim.tv_nsec);
}

// Log files made by another user would shut out the owner's next run.
bool MayMakeLogFiles(const std::string& path) {
  struct stat facts {};
  return stat(path.c_str(), &facts) == 0 && (geteuid() == 0 || geteuid() == facts.st_uid) &&
         access(FolderOf(path).c_str(), W_OK) == 0;
}

absl::StatusOr<std::string> ReadHeader(const std::string& path) {
  struct stat facts {};
  if (stat(path.c_str(), &facts) == 0 && !S_ISREG(facts.st_mode)) return CheckFormat(path, 0, 0);
  const absl::StatusOr<File> file = File::Open(path == "-" ? "./-" : path);
  std::string header;
  const absl::Status status = file.ok() ? file->ReadUpTo(kHeaderBytes, header) : file.status();
  if (absl::IsNotFound(status) || (status.ok() && header.empty())) {
    return absl::NotFoundError(
        Exists(BuildingPath(path))
            ? Cat(path, " is not built yet; let `checkrook index` finish, or run it again")
            : Cat("there is no database at ", AbsolutePath(path),
                  "; make one with `checkrook index PATH`, or name yours with --db or "
                  "$CHECKROOK_DB"));
  }
  RETURN_IF_ERROR(Within(path, status));
  const bool is_sqlite = header.size() == kHeaderBytes && header.starts_with("SQLite format 3");
  RETURN_IF_ERROR(is_sqlite ? CheckFormat(path, HeaderField(header, 68), HeaderField(header, 60))
                            : CheckFormat(path, 0, 0));
  return header;
}

void RemoveSideFiles(const std::string& path) {
  for (const char* suffix : {"-wal", "-shm", "-journal"}) unlink((path + suffix).c_str());
}

// A first build is not synced as it goes, so a power cut may have left it in any state.
bool IsSoundBuild(const std::string& path) {
  absl::StatusOr<Connection> connection = Connection::Open(path, Connection::Mode::kWrite);
  return connection.ok() && CheckedVersion(path, *connection).ok() &&
         connection->Int("SELECT quick_check = 'ok' FROM pragma_quick_check(1)").value_or(0) == 1;
}

absl::Status Sync(const std::string& path) {
  ASSIGN_OR_RETURN(const File file, File::Open(path));
  return fsync(file.descriptor()) == 0 ? absl::OkStatus()
                                       : SystemError(Cat("cannot write ", path), errno);
}

// Read from the file alone, with no lock and no log. Empty if it cannot be.
std::string PeekAtSetting(const std::string& path, std::string_view name) {
  absl::StatusOr<Connection> connection = Connection::Open(path, Connection::Mode::kReadImmutable);
  if (!connection.ok()) return "";
  Statement& row = connection->Query("SELECT value FROM settings WHERE name = ?", name);
  return row.Next() ? row.Text(0) : "";
}

bool AreOneFile(const std::string& one, const std::string& other) {
  std::error_code error;
  return std::filesystem::equivalent(one, other, error);
}

// Makes a finished file durable under its real name.
absl::Status Install(const std::string& temporary, const std::string& path) {
  RemoveSideFiles(temporary);
  RETURN_IF_ERROR(Sync(temporary));
  RemoveSideFiles(path);
  if (std::rename(temporary.c_str(), path.c_str()) != 0)
    return SystemError(Cat("cannot write ", path), errno);
  Sync(FolderOf(path)).IgnoreError();  // Not every file system can sync a folder.
  return absl::OkStatus();
}

absl::Status WriteCopy(Connection& from, const std::string& path) {
  ASSIGN_OR_RETURN(Connection copy, Connection::Open(path, Connection::Mode::kCreate));
  RETURN_IF_ERROR(copy.RunScript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"));
  RETURN_IF_ERROR(from.BackUpTo(copy));
  // With no log it can be read from anywhere. Its first run of `index` gives it one.
  return copy.RunScript(
      "DELETE FROM settings WHERE name = 'home'; REPLACE INTO settings VALUES ('is_copy', 1);"
      "PRAGMA journal_mode = DELETE");
}

}  // namespace

std::string DatabaseHome(const std::string& path) {
  struct statx facts {};
  if (statx(AT_FDCWD, path.c_str(), AT_SYMLINK_NOFOLLOW, STATX_TYPE | STATX_NLINK, &facts) != 0)
    return path;
  if (S_ISLNK(facts.stx_mode)) {
    const std::string target = RealPath(path);
    std::error_code error;
    return std::filesystem::is_symlink(target, error) ? path : DatabaseHome(target);
  }
  // Of hard links and bind mounts, none leads to another, so the file itself must tell.
  if (!S_ISREG(facts.stx_mode) ||
      (facts.stx_nlink == 1 && (facts.stx_attributes & STATX_ATTR_MOUNT_ROOT) == 0))
    return path;
  const std::string home = PeekAtSetting(path, "home");
  return AreOneFile(home, path) ? home : path;
}

bool IsUntouchedCopy(const std::string& path) {
  const absl::StatusOr<std::string> header = ReadHeader(path);
  return header.ok() && !UsesLog(*header) && !PeekAtSetting(path, "is_copy").empty();
}

absl::Status InspectDatabaseFile(const std::string& path) { return ReadHeader(path).status(); }

absl::StatusOr<Snapshot> Snapshot::Open(const std::string& name) {
  const std::string path = DatabaseHome(name);
  ASSIGN_OR_RETURN(const std::string header, ReadHeader(path));
  const bool uses_log = UsesLog(header);
  const bool unlocked =
      uses_log && !(Exists(path + "-wal") && Exists(path + "-shm")) && !MayMakeLogFiles(path);
  // Undoing a killed run's rollback journal takes write access, as does a migration.
  const bool must_write =
      (!uses_log && Exists(path + "-journal")) || HeaderField(header, 60) < kFormatVersion;
  const auto mode = must_write ? Connection::Mode::kWrite
                    : unlocked ? Connection::Mode::kReadImmutable
                               : Connection::Mode::kRead;
  std::string stamp = unlocked && !must_write ? ChangeStamp(path) : "";
  ASSIGN_OR_RETURN(Connection connection, Connection::Open(path, mode));
  connection.WaitWhenBusy(nullptr);
  connection.KeepLogFiles();
  if (must_write) {
    // Else the log would stay as large as all that was rewritten.
    RETURN_IF_ERROR(connection.RunScript("PRAGMA journal_size_limit = 0"));
    RETURN_IF_ERROR(Migrate(connection));
  }
  // A few buffers that stay in the processor's cache are as fast as mapping the file, and do not
  // slow down when the nights have scattered its pages.
  RETURN_IF_ERROR(connection.RunScript("PRAGMA cache_size = 24; BEGIN"));
  RETURN_IF_ERROR(CheckedVersion(path, connection).status());
  Snapshot snapshot(path, std::move(connection));
  snapshot.unlocked_stamp_ = std::move(stamp);
  snapshot.holds_up_writers_ = !uses_log;
  return snapshot;
}

absl::StatusOr<Snapshot> Snapshot::Borrow(sqlite3* handle) {
  Snapshot snapshot("the main database", Connection::Borrow(handle));
  RETURN_IF_ERROR(CheckedVersion(snapshot.path_, snapshot.connection_).status());
  return snapshot;
}

absl::Status Snapshot::CopyTo(const std::string& path) {
  const std::string temporary = path + ".copying";
  const auto remove = [&temporary] {
    unlink(temporary.c_str());
    RemoveSideFiles(temporary);
  };
  remove();
  absl::Status status = WriteCopy(connection_, temporary);
  if (status.ok()) status = ConfirmUnchanged();
  if (struct stat facts{}; status.ok() && stat(path_.c_str(), &facts) == 0)
    chmod(temporary.c_str(), (facts.st_mode & ACCESSPERMS) | S_IWUSR);
  if (status.ok()) status = Install(temporary, path);
  remove();
  return Within(path, status);
}

absl::Status Snapshot::ConfirmUnchanged() const {
  if (unlocked_stamp_.empty() || unlocked_stamp_ == ChangeStamp(path_)) return absl::OkStatus();
  return absl::AbortedError(Cat(path_, " changed while it was being read; run the command again"));
}

absl::StatusOr<WritableDatabase> WritableDatabase::Open(const std::string& path, bool is_shard,
                                                        const std::atomic<bool>* stop) {
  WritableDatabase database(path, is_shard);
  database.stop_ = stop;
  const absl::Status found = InspectDatabaseFile(path);
  database.is_new_ = absl::IsNotFound(found);
  if (!database.is_new_) RETURN_IF_ERROR(found);
  if (database.is_new_ && Exists(BuildingPath(path)) && !IsSoundBuild(BuildingPath(path))) {
    unlink(BuildingPath(path).c_str());
    RemoveSideFiles(BuildingPath(path));
  }
  RETURN_IF_ERROR(database.Connect());
  return database;
}

std::string WritableDatabase::OpenPath() const { return is_new_ ? BuildingPath(path_) : path_; }

absl::Status WritableDatabase::Connect() {
  ASSIGN_OR_RETURN(connection_, Connection::Open(OpenPath(), is_new_ ? Connection::Mode::kCreate
                                                                     : Connection::Mode::kWrite));
  connection_->WaitWhenBusy(stop_);
  connection_->KeepLogFiles();
  if (is_new_) {
    RETURN_IF_ERROR(
        connection_->RunScript("PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA "
                               "journal_mode = DELETE; PRAGMA synchronous = OFF"));
  } else {
    RETURN_IF_ERROR(CheckedVersion(path_, *connection_).status());
  }
  // Debian's default of overwriting deleted pages makes compaction 45 times slower.
  RETURN_IF_ERROR(connection_->RunScript(
      "PRAGMA secure_delete = OFF; PRAGMA journal_size_limit = 0; PRAGMA temp_store = MEMORY"));
  RETURN_IF_ERROR(Migrate(*connection_));
  ASSIGN_OR_RETURN(const Shard shard, LoadShard(*connection_));
  is_shard_ = shard.count != 0 || (is_new_ && is_shard_);
  RETURN_IF_ERROR(RecordHome());
  if (is_new_) return absl::OkStatus();
  // A shard's pages stay in memory until the commit, since writing one shuts queries out.
  return connection_->RunScript(is_shard_
                                    ? "PRAGMA cache_spill = 4096"
                                    : "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
}

absl::Status WritableDatabase::RecordHome() {
  const std::string home = RealPath(path_);
  ASSIGN_OR_RETURN(const int64_t is_recorded,
                   connection_->Int("SELECT value = ? FROM settings WHERE name = 'home'", home));
  if (is_recorded != 0) return absl::OkStatus();
  RETURN_IF_ERROR(connection_->Run("DELETE FROM settings WHERE name = 'is_copy'"));
  return connection_->Run("REPLACE INTO settings VALUES ('home', ?)", home);
}

absl::Status WritableDatabase::Begin() { return connection_->Run("BEGIN IMMEDIATE"); }

absl::Status WritableDatabase::Commit() {
  RETURN_IF_ERROR(connection_->Run("COMMIT"));
  if (!is_new_) return absl::OkStatus();
  // Start the disk now, so that the one fsync at the end finds little to do. Closing this
  // descriptor drops the process's locks on the file, and between transactions it holds none.
  if (const absl::StatusOr<File> file = File::Open(OpenPath()); file.ok()) {
    sync_file_range(file->descriptor(), 0, 0, SYNC_FILE_RANGE_WRITE);
  }
  return absl::OkStatus();
}

absl::Status WritableDatabase::TakeRealName() {
  if (!is_shard_) RETURN_IF_ERROR(connection_->Run("PRAGMA journal_mode = WAL"));
  connection_.reset();
  RETURN_IF_ERROR(Install(OpenPath(), path_));
  is_new_ = false;
  return Connect();
}

absl::Status WritableDatabase::Close() {
  connection_->Run("ROLLBACK").IgnoreError();  // It fails if no transaction is open.
  if (is_new_) RETURN_IF_ERROR(TakeRealName());
  // A query that is still reading keeps the log from being emptied; the next run will do it.
  connection_->FailWhenBusy();
  connection_->Run("PRAGMA wal_checkpoint(TRUNCATE)").IgnoreError();
  connection_.reset();
  return absl::OkStatus();
}

absl::StatusOr<std::vector<std::string>> CheckIntegrity(Connection& connection) {
  std::vector<std::string> complaints;
  Statement& rows = connection.Query("PRAGMA integrity_check(10)");
  while (rows.Next()) {
    if (rows.Bytes(0) != "ok") complaints.push_back(rows.Text(0));
  }
  RETURN_IF_ERROR(rows.Finish());
  return complaints;
}

absl::Status ReleaseFreePages(Connection& connection) {
  return connection.Run("PRAGMA incremental_vacuum");
}

absl::StatusOr<int64_t> CountStoredGames(Connection& connection) {
  return connection.Int("SELECT sum(last - first + 1) FROM move_packs");
}

}  // namespace checkrook
