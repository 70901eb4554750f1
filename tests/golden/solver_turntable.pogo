pogo-replay 2
recording rules=2 ticks=240 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=16ac238658ee596f inputs=750cff13de99b1da ode=bb85c73917633a6b
rules 2
# In 2 s the table takes a planted rider a quarter of the way round.
level maps/fair.map
mode solver
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

teleport 4,140,0.5
240 plant
expect table.angle > 89.99
expect table.angle < 90.01
expect player.x > -0.15
expect player.x < 0.15
expect player.y > 143.9
expect player.y < 144.1

entity mover:0 "" kind=phantom
entity mover:1 "shale" kind=breakable
entity mover:2 "lid" kind=breakable
entity mover:3 table
entity mover:4 bridge
entity trigger:0 catcher
entity trigger:1 timer
entity prop:0 key
entity prop:1 gift
entity prop:2 sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 mover_started mover:3
event 1 plant
pose rider position 0:0,0,0 1:4,140,0.5 30:3.93,140.75,0.5 61:3.7,141.52,0.5 94:3.29,142.28,0.5 129:2.68,142.97,0.5 164:1.94,143.5,0.5
pose rider position 196:1.17,143.83,0.5 227:0.37,143.98,0.5 240:0.04,144,0.5
pose rider spring 0:0 240:0.03
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2
pose prop:3 position 0:11.5,40,0.2
pose prop:4 position 0:21.5,40,0.2
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 240:0.7071,0,0,0.7071
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 240:90
check all 0 +rp!b/l!KPS&cRZP;UPo*OjegjMeRUKxdU.BUw;RBt@G!yN+y;nTmpgd&oWVWQMqip$GhWLt/OC%EoUEtVRq;CZJDHmDt?TLx.qrP+s%HMyR/jKoUwWMbnEy
check all 40 TxTrNzq;+G?GqmAGEDyXhsFsa?gF;zCpIyVkchgzkhhp$EUpNUmCu%ecAjcHGY@+!OdkM/mxGD..?;$!%V%mie&zh+jSYLOhTg-Hz;fOruU*-OT.rGf.*-AD
check all 80 qMxQo%/yL$GbzH%VTrFQLwn%.xAfQb/mPZ/VWcF!Wo$j@u.NpOKE!iFzE+NC!cXI+cbHdXOP&QLWAiNtbMUPRXPO&AbhFjaKS%L.q&mbIXr&bSfdTdk%LATA
check all 120 Sko?UDhmu++!kA.xSjzuqqRjIAxPhwVXvvxX%tJWC;N.Ptk?j$JY.jzrCMwCtR;pmxEIqDwT$CBYB+Rpqmmp?gxEbEYXUAIqMdgqSIf-n?tvw!BOUgBKU-hP
check all 160 dVjqSymPszqPUF@*O!bIpVeGL.AYBefvSv&fnYQ$+Zux!B+k/MQlLa!F;gPtftj;+u/?UZ!$@q?*%cqznnJ%hd@NTatSQuAVIXbp*eBn*L+oa-qSciu%IrZN
check all 200 mNhTqKTDvL$ryY;?Wxr%snmfQyPkp$&G-/KxqSVeNbxzPY!f&?MpzufX/m@SQXdxeX-F%nQQPTBGAiT!bh&tnIovPRtTgmg?itAsPNM-CtLcIMUBk*zipxLn
check all 240 E?V
check input 0 qbM
check rider 0 dC!j?AVB?ORJTO*MEu.BNh1A$.e+YJar-touB@P*dXm%RFfBOQFir/cCdovaQRSjH;pys!Oe@dsvifjFS&bQlJWJx;&cdz!l;B!1p.Ho*@S&ty%udIo1EqEQ
check rider 120 ZUBF$vMwyxwin&w&hO+TW*xJiFtoHgdY/Edn%vUnqWpYB!nfP/EUEZUOq/gUWQujPDZBZenezfV1yaqL-ic%h;.QTklbqHa1XAOBUv$o*@;masCI+Qv@!;lm
check rider 240 O
check timing 0 bKHZrN+KIU.1+rnBi;cdQAlAbSv%N&vPDTVZ;e!AdUXAM%xpiwW+X?k%XEu-HJVd/-FZ1CM@v/Tv*R.NPfpnYB/Swvcd?crVpd.$rf%!X*;o$*$yDBCYN*1A
check timing 120 Rp-aGTA$TPcW@m&;hlFjRplB?dNyZMoY1s.cng1IFRNKvm*rKsN/QTg%dvasYj@YOHNr?UnjOC-rUn!WR&%G*sI+IvuXWICjCH$ctpQi*JwKeJpq/xalbm;Z
check timing 240 L
check grabber 0 A
check race 0 C
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 e%qGmW/Hv!e
check prop:1 0 @k$*v+Bm?O@
check prop:2 0 Wl!zh+IYfj.
check prop:3 0 HRgv?eildAp
check prop:4 0 y$gLKV@;y%I
check prop:5 0 Gp/Ue*uR*CG
end 72f4c3c11aef76af
