input "in" output "out" output "late"
local staff = setting("staff", { kind = "pool" })
local most = setting("most", { kind = "count" })
local locks, seen = shared_table "locks", list()
local function lock(key)
  wait_until(function() return not locks[key] end)
  locks[key] = true
end
function accepts() return inside() < 3 or most() > 5 end
local function hoard(item)
  seize(staff)
  wait(3)
  seize(staff)
  release(staff)
end
function process(item)
  fork(hoard, item)
  lock(item.number % 2)
  wait(5)
  lock(1 - item.number % 2)
  locks[0], locks[1] = nil
  seen:push(item.number)
end
function main()
  local other = fork(hoard)
  wait(12)
  cancel(other)
  locks[0] = nil
end
