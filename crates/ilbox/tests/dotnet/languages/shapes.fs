// What F# asks of a runtime: tail calls, static initialisation, reflection for `%A`, and threads for `async`.
module Shapes

open System.Threading.Tasks

type Shape =
    | Circle of radius: float
    | Square of side: int

type Drawing = { Title: string; Shapes: Shape list }

[<Struct>]
type Point = { X: int; Y: int }

let prices =
    printfn "initialised"
    Map [ "circle", 1.5m; "square", 2m ]

let rec sum n next = if n = 0 then next 0L else sum (n - 1) (fun total -> next (total + int64 n))
let rec doubling n = seq { yield n; yield! doubling (2 * n) }

let counter =
    MailboxProcessor<int * AsyncReplyChannel<int>>.Start(fun inbox ->
        let rec serve total =
            async {
                let! (amount, caller) = inbox.Receive()
                caller.Reply(total + amount)
                return! serve (total + amount)
            }

        serve 0)

let later n =
    task {
        do! Task.Delay 1
        return! counter.PostAndAsyncReply(fun caller -> n, caller)
    }

[<EntryPoint>]
let main _ =
    printfn "%A" ({ Title = "two"; Shapes = [ Circle 1.5; Square 2 ] }, prices, Some(doubling 1))
    printfn "%8d|%-4s|%.2f" (sum 200_000 id) "ab" 2.5
    printfn "%A" [ for n in 1..3 -> (later n).Result ]
    let points = Array.init 20 (fun i -> { X = i * 7 % 5; Y = i })
    let sorted = Array.sort points // boxes: Point
    printfn "%O" sorted[1]
    0
