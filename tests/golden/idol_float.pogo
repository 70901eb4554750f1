pogo-replay 2
recording rules=2 ticks=401 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=1b33dbbd1ffb509e inputs=b29936ad7d5ff5ea ode=bb85c73917633a6b
rules 2
# With the moon, the fall from a Power bounce is no faster than 3 m/s.
level maps/fair.map
mode custom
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

teleport 10,40,0
60 plant
1 grab plant pitch=-30
90 plant pitch=0
100 charge plant
150
expect player.vz > -3.01
expect player.vz < -2.99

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
event 61 grab prop:3
event 252 bounce power meter=1
pose rider position 0:0,0,0 1:10,40,0 251:10,40,0 261:10,40,1.11 271:10,40,2.08 281:10,40,2.91 290:10,40,3.54 300:10,40,4.11
pose rider position 310:10,40,4.54 321:10,40,4.85 331:10,40,4.99 342:10,40,4.98 353:10,40,4.8 401:10,40,3.6
pose rider meter 0:0 151:0 248:1 251:1 252:0
pose rider standing 0:0 1:1 251:1 252:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2
pose prop:3 position 0:11.5,40,0.2 60:11.5,40,0.2 64:11.49,40,0.29 68:11.49,40,0.52 74:11.5,40,1.01 78:11.5,40,1.21 84:11.5,40,1.34
pose prop:3 position 101:11.5,40,1.4 251:11.5,40,1.4 260:11.5,40,2.41 271:11.5,40,3.49 282:11.5,40,4.39 292:11.5,40,5.07
pose prop:3 position 303:11.5,40,5.66 313:11.5,40,6.04 323:11.5,40,6.29 333:11.5,40,6.4 343:11.5,40,6.37 353:11.5,40,6.2
pose prop:3 position 401:11.5,40,5
pose prop:4 position 0:21.5,40,0.2
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:3 held 0:0 60:0 61:1
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:3 turn 318:0.5057,0,0,0.8627 347:0.4216,0,0,0.9068 375:0.3369,0,0,0.9415 401:0.2557,0,0,0.9668
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 401:150.4
check all 0 @uskj!PDAcorn%jD&KnX+La&-mhpCpYTEOSMUO+jzeua$la$@PpPamtfPf@+lAuwVfPL/zzU?L@bBAgESdKkMICbHDoZf-kHZBrkeznikH$W?OL&uOA$jujY
check all 40 jpxSeAWrG%&KZVmwh@$jM/QMUl@e-n.o;clVC-rPLomABHVdRMcXWquUfjX.&Gf;wdp&tKDvqDNY$rOlCyjKPr%EeXgUwGKAlgZm+Yswfrccaqhhm!AK**fS
check all 80 A!CQfmWLOAEzlaupDWh&JLmEYgW$&KuqG/pyO+acDFusWaLF%Bxh.Rk!i/dm-*%**;TxgR$dLOH/zLbe%LurD*E!HLZLEnwnYKzdBi.POZuDIingHeFnI%fa
check all 120 WdHgQRAfheFECTfY*.FMhYrOl*kXF+/hOb@%isloXOLQNBdA+TZxSdDUsXC!KGztNgjBDHg-$p;rwb*e&%@iVU;Io@oPlTSvMBk!LDWhQRKsUoJV@;ZqZJSE
check all 160 VgoiJ/kXXAC!xqkvQoIBOzeDQsOh@sOcO%vm%%WNpdBj*XWphkP*Nzwuebdv.+rclPc.&EEJbljvz$F-vjnlTskuwk+VQFKsQBvQFDB%Ik;vM&tUTmufSCGb
check all 200 gCYPZxpJIajiKU!C;buAbZwG@z$Zc;iOFrlaCGqcDmeU*+GW/Cl?//bNKbEBRCOEiZl!Lx!/GFqpIf+jT@IRc%gIFq.DjdHfQGyUGJeNG;bgSaIfHLRg!rUS
check all 240 f%wPiZPi-C!*IkzXFi@T-rd!Q.V;GKOCgfyd*+AhglQtI.pvKx*KumMz&FK.gH;JkJE/jGOXckpA%WkBa$GJpSO@iRkjfMsoy/!;yVQxbrkqESDNh*c!bZAz
check all 280 ?wlEMTWgZdee!.SOrJUGzHSKbvlkeZMh@e$;CwioSZGd.itFisjcrXwWcBoe%grcbZNNu$lljMxE-q?&J$mUUOJ%eQEVYyRYET+AT*TdtUNmUj?WfpAd-k%%
check all 320 FSnuNlev.Lf!QsY%nPvV+OKuS@QCV?*bp&w;%jRCGiLx$%GipUybWY/Wr++YEYg%WVpuqfP?AEskJLhixCmT@UiAYERoiaziul?lUUnuzW-q-@C!.WDlSDUP
check all 360 @rwIODhbS$C??Bn!DK!VtkTlVT@svsqg%AoGY+dVHa%L/Ioe+y%&UnGnit@axJsUr@cgzQEJ/;K$UhR@@jK/EkuCkfcHRJhOTbnMriP-h$OME!R%q*&JVxUa
check all 400 vljTPo
check input 0 qbM58;M89Ip98q
check rider 0 mU59J190ivHsO.DJRu!RwvtAF+@/JZowZExwZK%K*1cn&WS@EVnUKhTQLAuEaNHI/@RNh-FHuYGPvj-RYnsvs?vxRShgmt&+.Z!tG*qkUvQhtT?nXIYprRJY
check rider 364 wd;p;FTScDT@*YmB$K*gSeqkiDnzijFOaBPKbx
check timing 0 b@150xE&Oj+A1pz@vX%ZScha!@M+*u$q.*FhQ&i-z?r$/+E+sMY;OmUJ1P+rSseGa$sF$CFcHcNAqpqC!DEJ.ntV%ZcdBH/sRSLfQ4g
check grabber 0 A61B189Kg.UkCZAToi!HnI!PS!ky-IXA%aWZBCrphifzF+@T%id@EAUlGEevCHbS!gEk+Khc&;a&zjCid&k%D$zNx;dkIghfxj?PMziNoVWo+s?30/s/?/s/
check grabber 393 ?/s/?/s/?
check race 0 CQ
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
check prop:3 0 HRgv?eildAp50YpLWpR.cNcPT%Djd+tBX-x*nKwxXbt?I/TiukxAXLO*Prn/vGDzt1mg/RTwD@JrsTPk&KEehe*bt-!WoFaWSmBc1BrHtc.w;kmP-OvAUs&Y
check prop:3 168 bpmASLu$qN1ueZVivjguFqIvpYVpmYoclheQhlf/@dGTZTNe-mX&w+yYuHX!B/%NkGefbaXVysTFW?Zb!AKTjwgptcvWjVaxSOsot%nqHcjqw$G1SRWxpvqT
check prop:3 288 H*OpnmMYkwCKmkCzqJS+UQ@+tuiAe?V@t.-InvhO-ldR&eRHMflHam!htHxO$y+sHoitvZ/-1Kgsoq.cripeFB+G&%OUqXbYM%tydv*!kZz/IsFo@&
check prop:4 0 y$gLKV@;y%I
check prop:5 0 Gp/Ue*uR*CG
end be97025ca900e855
