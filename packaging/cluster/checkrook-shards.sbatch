#!/bin/sh
#SBATCH --job-name=checkrook
#SBATCH --cpus-per-task=2
#SBATCH --mem=768M
#
# Builds or refreshes one shard for each task of a Slurm job array:
#   sbatch --array=1-8 checkrook-shards.sbatch 8 /shared/shards /shared/chess
# Whatever follows the folder goes to `checkrook index`. To run shard 3 again, give --array=3.
set -eu
if [ $# -lt 2 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
  echo "usage: sbatch --array=1-SHARDS checkrook-shards.sbatch SHARDS FOLDER [PATH]..." >&2
  exit 2
fi
shards=$1
folder=$2
shift 2
exec "${CHECKROOK:-checkrook}" index --db "$folder/" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
  --threads "${SLURM_CPUS_PER_TASK:-1}" "$@"
