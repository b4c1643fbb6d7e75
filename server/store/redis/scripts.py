"""What must be atomic in Redis. Each script touches one hash slot."""

from hashlib import sha1

from server.store.base import RECEIPTS_KEPT


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(source.encode(), usedforsecurity=False).hexdigest()


# Returns 0 if stored, -1 for a conflict, or the version that this receipt made before.
COMMIT = Script(f"""
local record, log, receipts = KEYS[1], KEYS[2], KEYS[3]
local base, tag, version, data, receipt, clear, entries = unpack(ARGV, 1, 7)
if (redis.call('HGET', record, 'tag') or '') ~= base
  or (receipt ~= '' and redis.call('ZADD', receipts, 'NX', version, receipt) == 0) then
  return tonumber(redis.call('ZSCORE', receipts, receipt)) or -1
end
redis.call('HSET', record, 'tag', tag, 'data', data)
if clear == '1' then redis.call('DEL', log) end
local last = 7 + tonumber(entries)
for entry = 8, last do redis.call('RPUSH', log, ARGV[entry]) end
if tonumber(version) % 256 == 0 then
  redis.call('ZREMRANGEBYRANK', receipts, 0, -{RECEIPTS_KEPT + 1})
end
for channel = last + 2, #ARGV do redis.call('PUBLISH', ARGV[channel], ARGV[last + 1]) end
return 0
""")

DELETE = Script("""
if redis.call('HGET', KEYS[1], 'tag') ~= ARGV[1] then return 0 end
return redis.call('DEL', unpack(KEYS))
""")

READ_WHOLE = Script("""
return {
  redis.call('HMGET', KEYS[1], 'tag', 'data'),
  redis.call('LRANGE', KEYS[2], 0, -1),
  redis.call('ZRANGE', KEYS[3], 0, -1, 'WITHSCORES'),
}
""")

# A write that goes to replicas and changes nothing. It works when Redis is full, as below.
TOUCH = """
redis.set_repl(redis.REPL_REPLICA)
if redis.call('EXPIRE', KEYS[1], 1000000) == 1 then return redis.call('PERSIST', KEYS[1]) end
redis.call('SET', KEYS[1], '')
return redis.call('DEL', KEYS[1])
"""

# Redis lets a script whose first write frees memory go on when it is full. So these two still
# work then, and expiry can make room.
CLAIM = Script("""
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])
for _, key in ipairs(due) do
  redis.call('ZREM', KEYS[1], key)
  redis.call('ZADD', KEYS[1], ARGV[2], key)
end
return due
""")

RESCHEDULE = Script("""
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) ~= tonumber(ARGV[2]) then return end
redis.call('ZREM', KEYS[1], ARGV[1])
if ARGV[3] ~= '' then redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1]) end
""")
