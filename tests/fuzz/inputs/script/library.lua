input "in" output "out"
local way = setting("way", { kind = "choice", choices = { "a", "b" } })
local size = level("size", { connector = true })
local t, text = { 3, 1, 2, x = 1.5, [true] = "y" }, "one 22 (three)"
local proxy = setmetatable({}, { __index = t, __len = function() return 2 end })
local line, own = list(), stream "own"
local uses = {
  function() table.sort(t, function(a, b) return a > b end) end,
  function() table.insert(t, 2, math.random(1, 9)) table.remove(t, 1) end,
  function() table.move(t, 1, 2, 3, {}) end,
  function() return table.concat(t, way(), 1, 3), table.unpack(proxy, 1, #proxy) end,
  function() return next(t, 1), rawlen(t), select(2, tostring(t), tonumber("7", 8)) end,
  function() return string.format("%5.2f %q %s %d", 1, text, proxy, 4):rep(3, ",") end,
  function() return text:find("%b()"), text:match("(%a+)%s*(%d-)", 2) end,
  function() for word in text:gmatch("%f[%w]%w+") do line:push(word, #word) end end,
  function() return text:gsub("%d", { ["2"] = "x" }), text:sub(-3):upper():byte(1, 2) end,
  function() size:set(own.triangular(0, 1, 2) + own.poisson(3)) end,
  function() return own.chance(0.5), own.erlang(2, 3), line[1], line:pop() end,
  function() warn(text) error({ text }) end,
}
function process(item)
  for _, use in ipairs(uses) do pcall(use) end
  for key, value in pairs({ [item] = 1, 2 }) do line:push(key) line:remove(value) end
  wait_until(function() return math.max(time - 1, 0) > math.min(item.age, 2) end)
end
activity(function() return #line > 9 end, function() line:pop() end)
