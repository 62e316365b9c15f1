input "in" output "out" output "late"
attribute "kind"
local open = setting("open", { kind = "condition" })
local staff = setting("staff", { kind = "pool" })
local jobs, stock = shared_list "jobs", shared_table "stock"
local draws, made, waits = stream "draws", counter "made", observation "wait"
function accepts(item) return inside() < 4 or item.age > 3 end
function on_change(name, value) stock[name] = value end
function on_leave(item) jobs:remove(item) end
function main()
  seize(staff) wait(draws.uniform(1, 2)) release(staff)
  send(new_item()) made:add()
end
function process(item)
  item.kind = ("%s"):format("kind")
  jobs:push(item, -item.number)
  local late = fork(function() wait(4) send(item, "late") end)
  seize(staff)
  wait_until(function() return open() and time >= entered(item) + 1 end)
  cancel(late)
  local sleeper = me()
  after(1, function() reactivate(sleeper) end)
  sleep()
  release(staff)
  for key in pairs(stock) do pcall(table.sort, { key:gsub("%a", "%0"), "b" }) end
  waits:record(time - entered(item))
  send(item) yield()
  if recall(item) then send(item, "late") end
end
