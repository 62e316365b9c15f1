#include "tests/bench/cases.h"

#define BURST "<block id='s' type='create' interval='1' quantity='%N' limit='%N'/>"
#define STREAM "<block id='s' type='create' interval='1 / %N' limit='%N'/>"
#define MARK(value)                                                                                \
    "<block id='m' type='set'><assign to='item.k' value='" value "'/></block>" WIRE(s, m)
#define WIRE(from, to) "<wire from='" #from "' to='" #to "'/>"
#define WORK "<block id='a' type='activity' delay='1'/>" WIRE(a, done)
#define CREW(settings)                                                                             \
    "<block id='p' type='pool' " settings "/><block id='f' type='release' pool='p'/>" WIRE(f, done)
#define SOURCE_EACH                                                                                \
    "<block id='s%I' type='create' interval='exponential(%N)' limit='100'/><wire from='s%I' "      \
    "to='q%I'/>"
#define TICKS "<block id='s' type='create' interval='1' limit='%N'/>"
#define MANY "<block id='s' type='create' interval='1' limit='100 * %N'/>"
#define SELECT_OUT(settings)                                                                       \
    MANY "<block id='c' type='select-out' " settings ">%R</block>" WIRE(s, c)
#define STATION_EACH                                                                               \
    "<block id='a%I' type='activity' delay='%N / 2'/><wire from='c.out%I' to='a%I'/><wire "        \
    "from='a%I' to='done'/>"
#define QUEUE_BEFORE(by)                                                                           \
    MANY "<block id='q' type='queue'/><block id='c' type='select-out' by='" by                     \
         "'>%R</block>" WIRE(s, q) WIRE(q, c)
#define BUSY_EACH                                                                                  \
    "<block id='a%I' type='activity' delay='2 * %N'/><wire from='c.out%I' to='a%I'/><wire "        \
    "from='a%I' to='done'/>"
#define SELECT_IN(settings) "<block id='c' type='select-in' " settings ">%R</block>" WORK WIRE(c, a)
#define LINE_EACH SOURCE_EACH "<block id='q%I' type='queue'/><wire from='q%I' to='c.in%I'/>"
#define DEFINITION(name, inner)                                                                    \
    "<definition name='" name                                                                      \
    "'><block id='in' type='inlet'/><block id='out' type='outlet'/><block id='b' " inner           \
    "/>" WIRE(in, b) WIRE(b, out) "</definition>"
#define BELT(settings)                                                                             \
    "<block id='q' type='queue'/><block id='b' type='conveyor' length='%N' " settings              \
    "/>" WIRE(s, q) WIRE(q, b)
#define CELL DEFINITION("d0", "type='activity' delay='0.5'")

const SjCase sj_feature_cases[] = {
    { "plain queue", 100000, BURST "<block id='q' type='queue'/>" WORK WIRE(s, q) WIRE(q, a) },
    { "last in, first out", 100000,
      BURST "<block id='q' type='queue' order='lifo'/>" WORK WIRE(s, q) WIRE(q, a) },
    { "keyed queue", 100000,
      BURST "<block id='q' type='queue' order='key' key='uniform(0, 1)'/>" WORK WIRE(s, q)
          WIRE(q, a) },
    { "random queue", 100000,
      BURST "<block id='q' type='queue' order='random'/>" WORK WIRE(s, q) WIRE(q, a) },
    { "patience", 100000,
      BURST "<block id='q' type='queue' patience='uniform(0, %N)'/>" WORK WIRE(s, q) WIRE(q, a)
          WIRE(q.reneged, done) },
    { "own times", 100000,
      BURST MARK("uniform(2, 9)") "<block id='q' type='queue' ready='time >= item.k'/>" WIRE(m, q)
          WIRE(q, done) },
    { "waiting on a pool", 100000,
      BURST CREW("capacity='5'") "<block id='q' type='queue'><need pool='p' quantity='discrete(1, "
                                 "1, 3, 1)'/></block>"
                                 "<block id='a' type='activity' delay='uniform(0, 1)' "
                                 "capacity='unlimited'/>" WIRE(s, q) WIRE(q, a) WIRE(a, f) },
    { "loads that wait for vehicles", 100000,
      BURST "<block id='f' type='fleet' vehicles='3' speed='1' dispatch='nearest'>"
            "<way from='0' to='1' distance='3'/><way from='1' to='2' distance='4'/>"
            "<way from='0' to='2' distance='5'/></block>"
            "<block id='c' type='carry' fleet='f' from='cycle(0, 1, 2)' to='cycle(2, 0)'/>" WIRE(
                s, c) WIRE(c, done) },
    { "open batches", 100000,
      STREAM
      "<block id='b' type='batch' size='2' match='item.number % (%N / 2)' timeout='9'/>" WIRE(s, b)
          WIRE(b, done) },
    { "blocked items", 100000,
      BURST "<block id='w' type='activity' delay='uniform(0, 1)' capacity='unlimited'/>"
            "<block id='g' type='gate' open='a.length == 0'/>" WORK WIRE(s, w) WIRE(w, g)
                WIRE(g, a) },
    { "blocked, each its own way", 10000,
      BURST MARK("cycle(1, 2)") "<block id='w' type='activity' delay='uniform(0, 1)' "
                                "capacity='unlimited'/>"
                                "<block id='c' type='select-out' by='value' "
                                "value='item.k'><branch/><branch/></block>" WORK WIRE(m, w)
                                    WIRE(w, c) WIRE(c.out1, a) WIRE(c.out2, a) },
    { "shared processor", 100000,
      STREAM "<block id='a' type='activity' delay='uniform(0, 0.001)' capacity='unlimited' "
             "sharing='processor'/>" WIRE(s, a) WIRE(a, done) },
    { "preempting a pool", 10000,
      STREAM MARK(
          "uniform(0, 1)") "<block id='p' type='pool' capacity='%N / 10' "
                           "preempt='lowest-priority'/>"
                           "<block id='w' type='workstation' order='key' key='item.k' delay='1' "
                           "capacity='unlimited'><need pool='p' priority='item.k'/></block>" WIRE(
                               m, w) WIRE(w, done) },
    { "preempting an activity", 10000,
      STREAM MARK("uniform(0, 1)") "<block id='w' type='workstation' order='key' key='item.k' "
                                   "delay='1' capacity='%N / 10' preempt='lowest-priority' "
                                   "priority='item.k'/>" WIRE(m, w) WIRE(w, done) },
    { "queues on one pool", 1000,
      CREW("capacity='10'") "<block id='a' type='activity' delay='exponential(12)' "
                            "capacity='unlimited'/>" WIRE(a, f),
      SOURCE_EACH
      "<block id='q%I' type='queue'><need pool='p'/></block><wire from='q%I' to='a'/>" },
    { "queues on one activity", 1000,
      "<block id='a' type='activity' delay='exponential(1.2)'/>" WIRE(a, done),
      SOURCE_EACH "<block id='q%I' type='queue'/><wire from='q%I' to='a'/>" },
    { "queues on one gate", 1000,
      "<block id='g' type='gate' open='a.length == 0'/><block id='a' type='activity' "
      "delay='exponential(1.2)'/>" WIRE(g, a) WIRE(a, done),
      SOURCE_EACH "<block id='q%I' type='queue'/><wire from='q%I' to='g'/>" },
    { "queues that one gate lets go together", 1000,
      "<block id='g' type='gate' open='time >= 200 * %N'/>" WIRE(g, done),
      SOURCE_EACH "<block id='q%I' type='queue'/><wire from='q%I' to='g'/>" },
    { "queues on one variable", 1000,
      "<block id='v' type='variable'/><block id='t' type='create' interval='%N' "
      "limit='400'/><block id='m' type='set'><assign to='v' value='1 - v'/></block>" WIRE(t, m)
          WIRE(m, done),
      SOURCE_EACH "<block id='q%I' type='queue' ready='v == 0'/><wire from='q%I' to='done'/>" },
    { "queues that each wait for one value", 1000,
      "<block id='v' type='variable'/><block id='t' type='create' first='2' interval='1' "
      "limit='%N'/><block id='m' type='set'><assign to='v' value='v + 1'/></block>" WIRE(t, m)
          WIRE(m, done),
      "<block id='s%I' type='create' interval='1' limit='1'/><wire from='s%I' to='q%I'/><block "
      "id='q%I' type='queue' ready='v >"
      "= %I'/><wire from='q%I' to='done'/>" },
    { "pools, one for each queue", 1000, "",
      SOURCE_EACH
      "<block id='p%I' type='pool'/><block id='q%I' type='workstation' "
      "delay='exponential(%N)'><need pool='p%I'/></block><wire from='q%I' to='done'/>" },
    { "select-out by chance", 1000, SELECT_OUT("by='chance'"), STATION_EACH, "<branch/>" },
    { "select-out by value", 1000, SELECT_OUT("by='value' value='1 + item.number % %N'"),
      STATION_EACH, "<branch/>" },
    { "select-out by turn", 1000, SELECT_OUT("by='turn'"), STATION_EACH, "<branch/>" },
    { "select-out by condition", 1000, SELECT_OUT("by='condition'"), STATION_EACH,
      "<branch when='item.number % %N == %J'/>" },
    { "select-out by condition on outputs", 1000, SELECT_OUT("by='condition'"), STATION_EACH,
      "<branch when='a%I.length == 0'/>" },
    { "select-out by lowest", 1000, SELECT_OUT("by='lowest'"), STATION_EACH,
      "<branch key='a%I.length'/>" },
    { "select-out by first-open", 1000, SELECT_OUT("by='first-open'"), STATION_EACH, "<branch/>" },
    { "select-out with every branch busy", 1000, QUEUE_BEFORE("first-open"), BUSY_EACH,
      "<branch/>" },
    { "select-out by turn, all busy", 1000, QUEUE_BEFORE("turn"), BUSY_EACH, "<branch/>" },
    { "select-out by lowest, all busy", 1000, QUEUE_BEFORE("lowest"), BUSY_EACH,
      "<branch key='a%I.length'/>" },
    { "select-in by priority", 1000, SELECT_IN("by='priority'"), LINE_EACH, "<branch/>" },
    { "select-in by given priorities", 1000, SELECT_IN("by='priority'"), LINE_EACH,
      "<branch priority='%I % 3'/>" },
    { "select-in by longest line", 1000, SELECT_IN("by='priority'"), LINE_EACH,
      "<branch priority='-q%I.length'/>" },
    { "select-in by turn", 1000, SELECT_IN("by='turn'"), LINE_EACH, "<branch/>" },
    { "select-in by chance", 1000, SELECT_IN("by='chance'"), LINE_EACH, "<branch/>" },
    { "select-in by strict-turn", 1000, SELECT_IN("by='strict-turn'"), LINE_EACH, "<branch/>" },
    { "select-in by value", 1000, SELECT_IN("by='value' value='1 + done.count % %N'"), LINE_EACH,
      "<branch/>" },
    { "throw", 1000,
      MANY "<block id='t' type='throw' value='1 + item.number % %N'>"
           "%R</block>" WIRE(s, t),
      "<block id='c%I' type='catch'/><wire from='c%I' to='done'/>",
      "<target to='c%I' when='%I'/>" },
    { "route", 1000,
      "<block id='s' type='create' interval='1' limit='100'/><block id='r' type='route' by='1'>"
      "%R</block>" WIRE(s, r) WIRE(r, done),
      "<block id='c%I' type='catch'/><block id='a%I' type='activity' delay='0.5'/><wire from='c%I' "
      "to='a%I'/><wire from='a%I' to='r'/>",
      "<row type='1' station='c%I'/>" },
    { "split and match", 100000,
      STREAM "<block id='c' type='split'/><block id='w' type='activity' delay='uniform(1, 2)' "
             "capacity='unlimited'/><block id='b' type='match' match='item.family'/>" WIRE(s, c)
                 WIRE(c, b) WIRE(c.copy, w) WIRE(w, b) WIRE(b, done) },
    { "conveyor", 100000, STREAM BELT("speed='%N'") WIRE(b, done) },
    { "conveyor, accumulating", 100000, STREAM BELT("speed='2 * %N'") WORK WIRE(b, a) },
    { "conveyor, changing speed", 100000,
      STREAM BELT("speed='%N * (1 + b.entered % 3)' on-block='stop'") WORK WIRE(b, a) },
    { "transport with stops", 100000,
      STREAM "<block id='f' type='shutdown' uptime='9 / %N' downtime='1 / %N'/><block id='t' "
             "type='transport' distance='uniform(1, 2)' speed='1' down='f'/>"
             "<block id='q' type='queue'/>" WIRE(s, q) WIRE(q, t) WIRE(t, done) },
    { "one large batch", 100000,
      STREAM "<block id='b' type='batch' size='%N'/><block id='u' type='unbatch'/>" WIRE(s, b)
          WIRE(b, u) WIRE(u, done) },
    { "assemble", 1000,
      "<block id='c' type='assemble'>"
      "%R</block>" WIRE(c, done),
      LINE_EACH, "<part/>" },
    { "store and order", 100000,
      BURST "<block id='k' type='store' match='item.number'/><block id='t' type='create' first='2' "
            "interval='1' limit='%N'/><block id='o' type='order' store='k' match='item.number - "
            "%N'/>" WIRE(s, k) WIRE(k, done) WIRE(t, o) WIRE(o, done) },
    { "shutdowns", 1000, "<run end='1000'/>",
      "<block id='s%I' type='create' interval='10'/><block id='d%I' type='shutdown' "
      "uptime='exponential(50)' downtime='5'/><block id='a%I' type='activity' delay='4' "
      "down='d%I'/><wire from='s%I' to='a%I'/><wire from='a%I' to='done'/>" },
    { "shift rows", 10000,
      TICKS "<block id='h' type='shift'>"
            "%R</block><block id='a' type='activity' delay='0.5' capacity='h'/>" WIRE(s, a)
                WIRE(a, done),
      nullptr, "<row from='%J' value='%I'/>" },
    { "listed arrivals", 10000,
      "<block id='s' type='create'>"
      "%R</block>" WIRE(s, done),
      nullptr, "<row time='%I' k='%J'/>" },
    { "table rows", 10000,
      TICKS "<block id='t' type='table'>"
            "%R</block>" MARK("t[item.number]") WIRE(m, done),
      nullptr, "<row k='%I' v='%J'/>" },
    { "lookup points", 10000,
      TICKS "<block id='t' type='lookup' by='input' input='item.number - 0.5' between='line'>"
            "%R</block>" MARK("t") WIRE(m, done),
      nullptr, "<point input='%I' value='%J'/>" },
    { "sample rows", 10000,
      TICKS "<block id='t' type='sample' draw='interpolated'>"
            "%R</block>" MARK("t") WIRE(m, done),
      nullptr, "<row value='%I'/>" },
    { "percentiles by group", 100000,
      TICKS MARK("item.number % 20") "<block id='r' type='record' value='exponential(1)'><report "
                                     "percentiles='50 99' by='item.k'/></block>" WIRE(m, r)
                                         WIRE(r, done) },
    { "attributes", 100,
      "<block id='s' type='create' interval='1' limit='10000'/><block id='m' type='set'>"
      "%R</block>" WIRE(s, m) WIRE(m, done),
      nullptr, "<assign to='item.k%I' value='%I'/>" },
    { "variables", 1000,
      "<block id='s' type='create' interval='1' limit='100'/><block id='m' type='set'>"
      "%R</block>" WIRE(s, m) WIRE(m, done),
      "<block id='v%I' type='variable'/>", "<assign to='v%I' value='v%I + 1'/>" },
    { "equations on one variable", 1000,
      "<block id='v' type='variable'/><block id='s' type='create' interval='1' limit='100'/><block "
      "id='m' type='set'><assign to='v' value='v + 1'/></block>" WIRE(s, m) WIRE(m, done),
      "<block id='e%I' type='equation' value='v * %I'/>" },
    { "parameters and results", 1000, TICKS WIRE(s, done),
      "<parameter name='p%I' value='%I'/><result name='r%I' value='done.count * p%I'/>" },
    { "blocks in a line", 10000,
      "<block id='q0' type='create' interval='1' limit='10'/><wire from='q%N' to='done'/>",
      "<block id='q%I' type='activity' delay='0.5'/><wire from='q%J' to='q%I'/>" },
    { "equations in a chain", 1000,
      "<block id='e0' type='variable'/><block id='s' type='create' interval='1' limit='100'/>"
      "<block id='m' type='set'><assign to='e0' value='e%N'/></block>" WIRE(s, m) WIRE(m, done),
      "<block id='e%I' type='equation' value='e%J + 1'/>" },
    { "separate lines", 3333, "<run end='20'/>",
      "<block id='s%I' type='create' interval='exponential(1.25)'/><block id='q%I' "
      "type='queue'/><block id='a%I' type='activity' delay='exponential(1)'/><wire from='s%I' "
      "to='q%I'/><wire from='q%I' to='a%I'/><wire from='a%I' to='done'/>" },
    { "separate tanks", 1000, "<run end='10'/>",
      "<block id='t%I' type='tank' capacity='5' inflow='1'/><block id='s%I' type='create' "
      "interval='exponential(1)'/><block id='d%I' type='draw' tank='t%I'/><wire from='s%I' "
      "to='d%I'/><wire from='d%I' to='done'/>" },
    { "separate stepped tanks", 1000, "<run end='10'/>",
      "<block id='t%I' type='tank' outflow='t%I.level / 9' step='0.5'/><block id='s%I' "
      "type='create' interval='exponential(1)'/><block id='d%I' type='fill' tank='t%I'/><wire "
      "from='s%I' to='d%I'/><wire from='d%I' to='done'/>" },
    { "tanks in a chain", 1000,
      "<block id='t0' type='tank'/><block id='s' type='create' interval='1' limit='100'/><block "
      "id='d' type='fill' tank='t%N'/>" WIRE(s, d) WIRE(d, done),
      "<block id='t%I' type='tank' outflow='2' to='t%J'/>" },
    { "wide hierarchy", 3000,
      CELL "<block id='u0' type='create' interval='1' limit='10'/><wire from='u%N' to='done'/>",
      "<block id='u%I' type='d0'/><wire from='u%J' to='u%I'/>" },
    { "many definitions", 1000,
      "<block id='u0' type='create' interval='1' limit='10'/><wire from='u%N' to='done'/>",
      DEFINITION("d%I", "type='activity' delay='0.5'") "<block id='u%I' type='d%I'/><wire "
                                                       "from='u%J' to='u%I'/>" },
    { "deep hierarchy", 3,
      CELL
      "<block id='s' type='create' interval='1' limit='100000'/><block id='u' type='d%N'/>" WIRE(
          s, u) WIRE(u, done),
      DEFINITION("d%I", "type='d%J'") },
    { "replications", 10000,
      "<run replications='%N'/><block id='s' type='create' interval='exponential(1)' "
      "limit='10'/><block id='q' type='queue'/>" WORK WIRE(s, q) WIRE(q, a) },
    {},
};
